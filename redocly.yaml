extends: [recommended-strict]
rules:
  # Nothing refers to RefusalCode, so test/api/contract/components.test.ts makes this check.
  no-unused-components: "off"
telemetry: "off"
apis:
  parlor:
    root: openapi.yaml
    x-openapi-ts:
      output: src/http/contract/openapi.generated.ts
