time_zone: Europe/Paris
clips: true
clip_before_seconds: 1
clip_after_seconds: 0
rule_min_interval_seconds: 0
snapshot_interval_seconds: 0.25
frozen_seconds: 0
batch_judging: false
stream_urls:
  door: snapshot:${DOOR_URL}
channels:
  hook: { type: webhook, url: "${HOOK_URL}" }
