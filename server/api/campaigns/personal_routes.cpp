#include <fmt/format.h>

#include <utility>

#include "protocol/names/names.hpp"
#include "server/api/campaigns/access.hpp"
#include "server/api/routes.hpp"
#include "server/store/personal.hpp"

namespace despatch::api {
namespace {

// At four bytes each they still fit in a request.
constexpr int longest_notebook = 15'000;

// A member may lend his token to a program or a friend, so only his own sign-in makes its holder him.
bool is_in_person(const RequestContext& context, const store::Occupant& who) {
  if (!who.account) return who.place.seat != store::spectators_gallery;
  if (!context.seat_token()) return true;
  const auto visitor = context.visitor();
  return visitor && visitor->id == who.account;
}

store::Occupant caller_in_person(const RequestContext& context) {
  store::Occupant who = callers_place(context);
  if (is_in_person(context, who)) return who;
  throw net::HttpError{net::Status::forbidden, "forbidden", "This is a member's own, and opens only to his sign-in."};
}

std::string show_visit(RequestContext& context) {
  const store::Occupant who = callers_place(context);
  const auto info = store::find_campaign(context.db(), who.place.campaign);
  if (!info) throw not_found("campaign");
  if (!is_in_person(context, who)) return codec::encode(lobby::Visit{info->name});
  return codec::encode(lobby::Visit{info->name, store::keeper_at(who), store::last_look(context.db(), who)});
}

std::string note_look(RequestContext& context) {
  const store::Occupant who = caller_in_person(context);
  const int through = context.body<lobby::Looked>().through;
  if (through < 0) throw net::HttpError{net::Status::bad_request, "bad_request", "No entry has a number below 0."};
  store::note_look(context.db(), who, through);
  return empty_object;
}

std::string show_notebook(RequestContext& context) {
  lobby::Notebook notebook = store::notebook_of(context.db(), caller_in_person(context));
  notebook.most_characters = longest_notebook;
  return codec::encode(notebook);
}

std::string save_notebook(RequestContext& context) {
  const store::Occupant who = caller_in_person(context);
  const auto revision = context.body<lobby::NotebookRevision>();
  if (std::cmp_greater(names::count_characters(revision.text), longest_notebook)) {
    throw net::HttpError{net::Status::bad_request, "too_long",
                         fmt::format("A notebook holds {} characters at most.", longest_notebook)};
  }
  if (!store::save_notebook(context.db(), who, revision))
    throw net::HttpError{net::Status::conflict, "stale", "The notebook has changed since you last read it."};
  return codec::encode(lobby::Notebook{revision.text, revision.replaces + 1, longest_notebook});
}

}  // namespace

std::vector<Route> personal_routes() {
  return {
      Route{"GET", "/api/campaigns/*/visit", show_visit},
      Route{"PUT", "/api/campaigns/*/looked", note_look, Cost::overwrites_one_row},
      Route{"GET", "/api/campaigns/*/notebook", show_notebook},
      Route{"PUT", "/api/campaigns/*/notebook", save_notebook, Cost::overwrites_one_row},
  };
}

}  // namespace despatch::api
