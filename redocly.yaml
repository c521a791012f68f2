extends: [recommended-strict]
telemetry: "off"
apis:
  parlor:
    root: openapi.yaml
    x-openapi-ts:
      output: src/http/contract/openapi.generated.ts
