import { QrCode } from "../../parts/sharing";
import { appLink, cardHash } from "../../routes";
import { startOf } from "./codes";

export function SignInCard({ name, code, group }: { name: string; code: string; group?: string }) {
  return (
    <div class="card">
      <QrCode url={appLink(cardHash(startOf(code)))} />
      <div>
        <bdi class="name">{name}</bdi>
        {group && <bdi>{group}</bdi>}
        <p class="code">{code}</p>
        <small>
          Scan it and type the last four, or type the whole code at {appLink("")} Keep it secret!
        </small>
      </div>
    </div>
  );
}
