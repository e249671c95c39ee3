#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <type_traits>

// Lists a record's fields for the generic codec and the schema generator.
//
// The names of records, fields and enumerators are the wire and storage formats: a variant's `kind` is its record's
// name in snake case. A record that declares `static constexpr bool sparse = true` may be read with its flags, lists
// and maps left out; one that declares `omits_zeros`, with its quantities of nought left out.
#define DESPATCH_FIELDS(Record, ...) BOOST_DESCRIBE_STRUCT(Record, (), (__VA_ARGS__))

#define DESPATCH_WORDS(Enum, ...) BOOST_DESCRIBE_ENUM(Enum, __VA_ARGS__)

// Gives a record or an enumeration the `kind` and the name in the schemas that it would have if it were called `name`,
// such as "event::MonthBegan". It stands beside the type.
#define DESPATCH_STORED_AS(Type, name) \
  constexpr const char* stored_name(std::type_identity<Type>) { return name; }
