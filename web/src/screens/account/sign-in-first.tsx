import { Heading } from "../../parts/heading";
import { CodeBox } from "./code-box";

/** In place of a class's screen, which appears once the code is in. */
export function SignInFirst() {
  return (
    <div class="pages">
      <Heading>Sign in to see this</Heading>
      <CodeBox staysHere />
    </div>
  );
}
