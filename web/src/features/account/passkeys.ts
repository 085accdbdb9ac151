// Each ceremony asks the server only once first, or Safari would no longer count it as a tap's.

import {
  type PublicKeyCredentialCreationOptionsJSON as MakingOptions,
  type PublicKeyCredentialRequestOptionsJSON as SigningOptions,
  startAuthentication,
  startRegistration,
} from "@simplewebauthn/browser";
import { call } from "../../lib/backend/api";
import { Refusal, say, t } from "../../lib/words";

export async function makePasskey(name: string) {
  const options: unknown = await call("passkeys.begin_making", {
    name: name.trim() || t("account-passkey-name"),
  });
  const made = await startRegistration({ optionsJSON: options as MakingOptions }).catch((error) => {
    const isHeld = error?.name === "InvalidStateError";
    throw new Refusal(isHeld ? say("account-has-one") : say("account-not-made"));
  });
  if (!(await call("passkeys.make", { answer: JSON.stringify(made) })))
    throw new Refusal(say("account-too-slow"));
}

/** A secret, which does what a private link's does. */
export async function showPasskey(): Promise<string> {
  const options: unknown = await call("passkeys.begin_signing_in", {});
  const signed = await startAuthentication({ optionsJSON: options as SigningOptions }).catch(() => {
    throw new Refusal(say("account-not-shown"));
  });
  const secret = await call("passkeys.sign_in", { answer: JSON.stringify(signed) });
  if (!secret) throw new Refusal(say("account-too-slow"));
  return secret;
}
