// A device's signatures, with keys and signatures in hex. WebCrypto's Ed25519 is quicker, but it
// needs HTTPS and answers only later.
import { ed25519 } from "@noble/curves/ed25519.js";
import { bytesToHex, hexToBytes } from "@noble/curves/utils.js";

const encoder = new TextEncoder();

/** @param {string} secret */
export function derive(secret) {
  return bytesToHex(ed25519.getPublicKey(hexToBytes(secret)));
}

/**
 * @param {string} secret
 * @param {string} text
 */
export function sign(secret, text) {
  return bytesToHex(ed25519.sign(encoder.encode(text), hexToBytes(secret)));
}

/**
 * @param {string} key
 * @param {string} text
 * @param {string} signature
 */
export function verify(key, text, signature) {
  // The laxer rules of ZIP 215 allow keys for which any signature holds.
  const strictly = { zip215: false };
  return ed25519.verify(hexToBytes(signature), encoder.encode(text), hexToBytes(key), strictly);
}
