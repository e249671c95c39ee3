#pragma once

#include <functional>
#include <string>

#include "server/store/connection.hpp"

// The only tokens that the server ever prints.
namespace despatch::cli {

// Prints a line for the operator.
using PrintLine = std::function<void(const std::string&)>;

// Creates practice campaigns, and prints their tokens to stdout and their links to stderr.
void create_demos(store::Connection& db, const std::string& origin, int count, const PrintLine& print_line);

// The front page, or while there is no owner a new link that makes one.
std::string first_link(store::Connection& db, const std::string& origin,
                       const std::optional<store::TokenHash>& owner_phrase);
void announce(const std::string& link, const PrintLine& print_line);

}  // namespace despatch::cli
