#include <fmt/format.h>

#include "server/api/campaigns/joining.hpp"
#include "server/api/routes.hpp"

namespace despatch::api {
namespace {

store::TokenHash token_of(const RequestContext& context) {
  return store::hash_pasted_token(context.body<lobby::Invitation>().token);
}

std::string preview_invitation(RequestContext& context) {
  return codec::encode(invitation_of(context, token_of(context)));
}

std::string accept_invitation(RequestContext& context) {
  lobby::InvitedTo invitation;
  context.db().transaction([&] {
    const lobby::Account account = context.locked_member();
    invitation = take_seat(context, token_of(context), account);
  });
  return codec::encode(invitation);
}

}  // namespace

std::vector<Route> invitation_routes() {
  return {
      Route{"POST", "/api/invitations/preview", preview_invitation},
      Route{"POST", "/api/invitations/accept", accept_invitation},
  };
}

}  // namespace despatch::api
