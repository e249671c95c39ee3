#include <fmt/format.h>

#include "server/api/campaigns/joining.hpp"
#include "server/api/routes.hpp"

namespace despatch::api {
namespace {

store::TokenHash token_of(const RequestContext& context) {
  return store::hash_pasted_token(context.body<lobby::Invitation>().token);
}

std::string preview_invitation(RequestContext& context) {
  const store::TokenHash token = token_of(context);
  const std::optional<lobby::Account> visitor = context.visitor();
  if (auto own = visitor ? store::find_taken_invitation(context.db(), token, visitor->id) : std::nullopt) {
    own->taken = true;
    return codec::encode(*own);
  }
  lobby::InvitedTo invitation = invitation_of(context, token);
  if (visitor && store::seat_of_account(context.db(), invitation.campaign, visitor->id)) invitation.seated = true;
  return codec::encode(invitation);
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
