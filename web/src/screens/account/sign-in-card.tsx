import { QrCode } from "../../parts/sharing";
import { appLink, cardHash } from "../../routes";
import { say } from "../../wording";
import { startOf } from "./codes";

export function SignInCard({ name, code, group }: { name: string; code: string; group?: string }) {
  const address = appLink("");
  return (
    <div class="card">
      <QrCode url={appLink(cardHash(startOf(code)))} />
      <div>
        <bdi class="name">{name}</bdi>
        {group && <bdi>{group}</bdi>}
        <p class="code">{code}</p>
        <small>{say("account.scan-it-and-type", { address })}</small>
      </div>
    </div>
  );
}
