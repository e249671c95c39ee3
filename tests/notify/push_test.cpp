#include <doctest/doctest.h>

#include "server/notify/push_crypto.hpp"
#include "server/notify/text.hpp"

namespace despatch::notify {

TEST_CASE("a push is encrypted as in the example of RFC 8291") {
  const BrowserKeys browser{
      from_base64url("BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"),
      from_base64url("BTBZMqHH6r4Tts7J_aSIgg")};
  const KeyPair sender{
      from_base64url("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"),
      from_base64url("BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8")};
  const std::string salt = from_base64url("DGv6ra1nlYgDCS1FRnbzlw");
  CHECK(
      base64url(encrypt_push("When I grow up, I want to be a watermelon", browser, sender, salt)) ==
      "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl"
      "7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN");
}

}  // namespace despatch::notify
