import assert from "node:assert/strict";
import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import ece from "http_ece";
import { everything } from "./mail.mjs";

export const everyOccasion = [...everything, "battle", "letter", "mention", "seconder"];

const bytesOf = (text) => Buffer.from(text, "base64url");

/** Checks a request's VAPID signature as a push service does, and returns its key and claims. */
function vapidOf({ authorization }) {
  const [, head, claims, signature, key] = authorization.match(/^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), k=([\w-]+)$/);
  const [x, y] = [1, 33].map((start) => bytesOf(key).toString("base64url", start, start + 32));
  const signer = createPublicKey({ key: { kty: "EC", crv: "P-256", x, y }, format: "jwk" });
  assert.deepEqual(JSON.parse(bytesOf(head)), { typ: "JWT", alg: "ES256" });
  const signed = Buffer.from(`${head}.${claims}`);
  assert.ok(verify("sha256", signed, { key: signer, dsaEncoding: "ieee-p1363" }, bytesOf(signature)), "bad signature");
  return { key, ...JSON.parse(bytesOf(claims)) };
}

/** A browser's subscription, with a path of a `HookServer` for its push service. */
export class Subscription {
  #keys = createECDH("prime256v1");
  #secret;
  #read = 0;

  /** With the `secrets` of an earlier one, it is the same browser. */
  constructor(hooks, path, secrets = [32, 16].map((length) => randomBytes(length).toString("base64url"))) {
    Object.assign(this, { hooks, path, secrets });
    const [privateKey, auth] = secrets;
    this.#keys.setPrivateKey(bytesOf(privateKey));
    this.#secret = bytesOf(auth);
    const keys = { p256dh: this.#keys.getPublicKey("base64url"), auth };
    this.form = { service: "push", address: hooks.url + path, keys, occasions: everyOccasion };
  }

  /** How many have come that `next` has not given. */
  get unread() {
    return this.hooks.to(this.path).length - this.#read;
  }

  /** Resolves to the next push: its headers, what signed it, and what it decrypts to. */
  async next() {
    const { headers, bytes } = await this.hooks.nth(this.path, ++this.#read);
    assert.ok(bytes.length <= 4096, "a push service takes 4,096 bytes");
    const text = ece.decrypt(bytes, { version: "aes128gcm", privateKey: this.#keys, authSecret: this.#secret });
    return { headers, vapid: vapidOf(headers), payload: JSON.parse(text) };
  }
}
