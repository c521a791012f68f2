import { QrCode } from "../../parts/sharing";
import { appLink, codeHash } from "../../routes";

export function SignInCard({ name, code, group }: { name: string; code: string; group?: string }) {
  return (
    <div class="card">
      <QrCode url={appLink(codeHash(code))} />
      <div>
        <bdi class="name">{name}</bdi>
        {group && <bdi>{group}</bdi>}
        <p class="code">{code}</p>
        <small>Scan it, or type the code at {appLink("")} Keep it secret!</small>
      </div>
    </div>
  );
}
