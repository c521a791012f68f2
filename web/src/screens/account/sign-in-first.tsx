import { Heading } from "../../parts/heading";
import { say } from "../../wording";
import { CodeBox } from "./code-box";

/** In place of a class's screen, which appears once the code is in. */
export function SignInFirst() {
  return (
    <div class="pages">
      <Heading>{say("account.sign-in-to-see-this")}</Heading>
      <CodeBox staysHere />
    </div>
  );
}
