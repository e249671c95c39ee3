#pragma once

#include "server/api/router.hpp"
#include "server/backup/rotation.hpp"

namespace despatch::cli {

// What the owner's Server page says of this installation.
api::ServerChecks server_checks(net::PublicOrigin public_origin, backup::Rotation rotation);

}  // namespace despatch::cli
