// The parts of Asio and Beast that are no templates, compiled here once.
#include <boost/asio/impl/src.hpp>
#include <boost/beast/src.hpp>
#include <utility>
