# Made by src/integrations/hermes/manifest.test.ts.
name: sentinel-vision
version: 0.1.0
description: Say in plain English what to watch on a webcam, screen or stream, and get an alert with the photo.
license: MIT
requires_hermes: ">=0.19.0"
platforms:
  - linux
  - macos
provides_tools:
  - sentinel_sources
  - sentinel_watch
  - sentinel_rules
  - sentinel_update
  - sentinel_snooze
  - sentinel_look
  - sentinel_events
  - sentinel_feedback
  - sentinel_teach
  - sentinel_setup_check
  - sentinel_why
  - sentinel_ask
  - sentinel_summary
  - sentinel_daily_summary
provides_hooks:
  - pre_gateway_dispatch
  - pre_llm_call
  - pre_tool_call
provides_middleware:
  - tool_execution
  - llm_execution
optional_env:
  - SENTINEL_STREAM_URL_1
  - SENTINEL_STREAM_URL_2
  - SENTINEL_STREAM_URL_3
  - SENTINEL_STREAM_URL_4
config_schema:
  provider:
    type: str
    default: ""
    description: one of ollama, llama.cpp, lmstudio, openai, openrouter, gemini, anthropic
  base_url:
    type: str
    default: ""
    description: text of at most 2048 characters
  model:
    type: str
    default: ""
    description: text of at most 2048 characters
  rules_model:
    type: str
    default: ""
    description: text of at most 2048 characters
  fallback_provider:
    type: str
    default: ""
    description: one of ollama, llama.cpp, lmstudio, openai, openrouter, gemini, anthropic
  fallback_base_url:
    type: str
    default: ""
    description: text of at most 2048 characters
  fallback_model:
    type: str
    default: ""
    description: text of at most 2048 characters
  model_timeout_seconds:
    type: float
    default: 60
    description: from 1 to 3600 seconds, as a number or a time such as 90s, 5m or 2d
  perception:
    type: bool
    default: true
    description: true or false
  accelerator:
    type: str
    default: auto
    description: one of auto, off, webgpu, coreml, directml
  vision_calls_per_hour:
    type: int
    default: 60
    description: a whole number from 0 to 1000000, or "unlimited"
  vision_calls_per_day:
    type: int
    default: 500
    description: a whole number from 0 to 1000000, or "unlimited"
  rule_calls_per_hour:
    type: int
    default: 30
    description: a whole number from 1 to 1000
  scan_calls:
    type: int
    default: 200
    description: a whole number from 0 to 1000000, or "unlimited"
  confirm_k:
    type: int
    default: 2
    description: a whole number from 1 to 20
  confirm_n:
    type: int
    default: 3
    description: a whole number from 1 to 20
  confidence_threshold:
    type: float
    default: 0.7
    description: a number from 0 to 1
  idle_check_seconds:
    type: float
    default: 300
    description: from 0 to 604800 seconds, as a number or a time such as 90s, 5m or 2d
  verdict_memory_seconds:
    type: float
    default: 86400
    description: from 0 to 604800 seconds, as a number or a time such as 90s, 5m or 2d
  rule_min_interval_seconds:
    type: float
    default: 10
    description: from 0 to 3600 seconds, as a number or a time such as 90s, 5m or 2d
  latched_min_interval_seconds:
    type: float
    default: 60
    description: from 10 to 3600 seconds, as a number or a time such as 90s, 5m or 2d
  motion_frames:
    type: int
    default: 3
    description: a whole number from 0 to 3
  batch_judging:
    type: bool
    default: true
    description: true or false
  batch_max_rules:
    type: int
    default: 4
    description: a whole number from 1 to 8
  second_opinion:
    type: bool
    default: true
    description: true or false
  second_opinion_band_low:
    type: float
    default: 0.5
    description: a number from 0 to 1
  second_opinion_band_high:
    type: float
    default: 0.8
    description: a number from 0 to 1
  second_opinion_per_hour:
    type: int
    default: 6
    description: a whole number from 0 to 120
  alerts_per_hour:
    type: int
    default: 20
    description: a whole number from 1 to 1000000
  notices_per_hour:
    type: int
    default: 6
    description: a whole number from 1 to 1000000
  alert_snapshots:
    type: bool
    default: true
    description: true or false
  alert_delivery:
    type: str
    default: auto
    description: one of auto, direct, agent
  local_alerts_to:
    type: str
    default: ""
    description: text of at most 2048 characters
  channels:
    type: dict
    default: {}
    description: 'a map of at most 32 names other than all, none and default, such as {"phone": {"type": "ntfy", "topic": "my-porch"}}'
  default_channels:
    type: list
    default:
      - all
    description: a list of texts
  summary_at:
    type: str
    default: ""
    description: a time of day in quotes, such as "20:00" or "8pm", or off
  summary_channels:
    type: list
    default: []
    description: a list of texts
  retention_days:
    type: float
    default: 7
    description: from 0.01 to 3660 days, as a number or a time such as 12h or 6 months, or "forever"
  max_storage_mb:
    type: float
    default: 500
    description: a number from 1 to 1000000
  search_by_meaning:
    type: bool
    default: false
    description: true or false
  clips:
    type: bool
    default: false
    description: true or false
  clip_before_seconds:
    type: float
    default: 5
    description: from 0 to 30 seconds, as a number or a time such as 90s, 5m or 2d
  clip_after_seconds:
    type: float
    default: 5
    description: from 0 to 30 seconds, as a number or a time such as 90s, 5m or 2d
  max_rules:
    type: int
    default: 50
    description: a whole number from 1 to 5000
  time_zone:
    type: str
    default: ""
    description: a time zone such as Europe/Paris or America/Chicago
  location:
    type: dict
    default: null
    description: a latitude and a longitude, such as 48.86, 2.35
  remote_url:
    type: str
    default: ""
    description: an https address with no path, such as https://192.168.1.20:7369
  remote_cert_file:
    type: str
    default: ""
    description: text of at most 2048 characters
  remote_key_file:
    type: str
    default: ""
    description: text of at most 2048 characters
  remote_proxy:
    type: str
    default: ""
    description: an IP address with no port, such as 127.0.0.1
  remote_listen:
    type: str
    default: ""
    description: an IP address with no port, such as 127.0.0.1
  remote_port:
    type: int
    default: 0
    description: a whole number from 0 to 65535
  hub_listen:
    type: str
    default: ""
    description: a host and a port, such as 192.168.1.5:7422, or a port alone for every address
  hub_address:
    type: str
    default: ""
    description: a host and a port that other machines can reach, such as hub.example.com:7422
  hub_cluster:
    type: str
    default: ""
    description: addresses with no login, such as tls://nats.example.com:4222
  hub_cluster_account:
    type: str
    default: ""
    description: text of at most 2048 characters
  hub_cluster_ca_file:
    type: str
    default: ""
    description: text of at most 2048 characters
  hub_url:
    type: str
    default: ""
    description: a host and a port that other machines can reach, such as hub.example.com:7422
  node_offers:
    type: list
    default: []
    description: a list of at most 500 texts
  mqtt_url:
    type: str
    default: ""
    description: text of at most 2048 characters
  mqtt_ca_file:
    type: str
    default: ""
    description: text of at most 2048 characters
  mqtt_prefix:
    type: str
    default: sentinel
    description: at most 100 letters, digits, dashes and underscores, with / between levels
  mqtt_discovery_prefix:
    type: str
    default: homeassistant
    description: at most 100 letters, digits, dashes and underscores, with / between levels
  chat_folders:
    type: list
    default: []
    description: a list of texts
  chat_screens:
    type: bool
    default: false
    description: true or false
  sensitivity:
    type: float
    default: 0.5
    description: a number from 0 to 1
  ffmpeg:
    type: str
    default: ""
    description: text of at most 2048 characters
  default_source:
    type: str
    default: camera:0
    description: text of at most 2048 characters
  stream_urls:
    type: dict
    default: {}
    description: 'a map of at most 64 names without spaces, such as {"door": "rtsp://10.0.0.5/live"}'
  substream_urls:
    type: dict
    default: {}
    description: 'a map of at most 64 names without spaces, such as {"door": "rtsp://10.0.0.5/live"}'
  page_urls:
    type: dict
    default: {}
    description: 'a map of at most 64 names without spaces, such as {"build": "https://example.com/status"}'
  page_refresh_seconds:
    type: float
    default: 60
    description: from 1 to 86400 seconds, as a number or a time such as 90s, 5m or 2d
  browser:
    type: str
    default: ""
    description: text of at most 2048 characters
  browser_profile:
    type: str
    default: ""
    description: text of at most 2048 characters
  privacy_masks:
    type: dict
    default: {}
    description: 'a map from sources to boxes of x,y,w,h in fractions of the frame, such as {"door": [[0, 0, 0.3, 0.5]]}'
  keyframes_only:
    type: str
    default: auto
    description: one of auto, always, never
  hardware_decoding:
    type: str
    default: "off"
    description: one of off, auto, vaapi, cuda, videotoolbox, d3d11va
  verify_tls:
    type: bool
    default: true
    description: true or false
  snapshot_interval_seconds:
    type: float
    default: 0.5
    description: from 0.2 to 3600 seconds, as a number or a time such as 90s, 5m or 2d
  source_timeout_seconds:
    type: float
    default: 15
    description: from 1 to 600 seconds, as a number or a time such as 90s, 5m or 2d
  frozen_seconds:
    type: float
    default: 30
    description: from 0 to 604800 seconds, as a number or a time such as 90s, 5m or 2d
  home_assistant_url:
    type: str
    default: ""
    description: text of at most 2048 characters
  chat_home_assistant:
    type: bool
    default: false
    description: true or false
  watch_domains:
    type: list
    default: []
    description: a list of texts
  watch_entities:
    type: list
    default: []
    description: a list of texts
  watch_all:
    type: bool
    default: false
    description: true or false
  ignore_entities:
    type: list
    default: []
    description: a list of texts
  cooldown_seconds:
    type: float
    default: 30
    description: from 0 to 86400 seconds, as a number or a time such as 90s, 5m or 2d
  confine_alert_turns:
    type: bool
    default: false
    description: true or false
  tool_guard:
    type: bool
    default: false
    description: true or false
  loop_guard:
    type: bool
    default: true
    description: true or false
  loop_threshold:
    type: int
    default: 3
    description: a whole number from 2 to 1000
  bound_results:
    type: bool
    default: true
    description: true or false
  max_chars:
    type: int
    default: 4000
    description: a whole number from 100 to 100000000
  max_lines:
    type: int
    default: 100
    description: a whole number from 1 to 100000000
  redact:
    type: bool
    default: true
    description: true or false
  guard_messages:
    type: bool
    default: true
    description: true or false
  audit_limit:
    type: int
    default: 200
    description: a whole number from 0 to 100000
  tabs_upstream:
    type: str
    default: ""
    description: text of at most 2048 characters
  tabs_port:
    type: int
    default: 0
    description: a whole number from 0 to 65535
  tabs_idle_hours:
    type: float
    default: 6
    description: a number from 0.001 to 8760
  tabs_duplicate_hours:
    type: float
    default: 2
    description: a number from 0.001 to 8760
  tabs_blank_minutes:
    type: float
    default: 30
    description: a number from 0.001 to 525600
  tabs_close_unsaved:
    type: bool
    default: false
    description: true or false
  stream_url_1:
    type: secret
    env: SENTINEL_STREAM_URL_1
    description: A whole camera URL, for use as ${SENTINEL_STREAM_URL_1} in stream_urls
  stream_url_2:
    type: secret
    env: SENTINEL_STREAM_URL_2
    description: A whole camera URL, for use as ${SENTINEL_STREAM_URL_2} in stream_urls
  stream_url_3:
    type: secret
    env: SENTINEL_STREAM_URL_3
    description: A whole camera URL, for use as ${SENTINEL_STREAM_URL_3} in stream_urls
  stream_url_4:
    type: secret
    env: SENTINEL_STREAM_URL_4
    description: A whole camera URL, for use as ${SENTINEL_STREAM_URL_4} in stream_urls
