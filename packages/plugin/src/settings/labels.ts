/** What each setting is called on the settings screen, in the screen's groups and order. */
import type { SettingName } from "./table.ts";

/** These are changed through the forms for cameras, the model and channels. */
export const WITH_FORMS = {
  stream_urls: "sentinel sources add",
  substream_urls: "sentinel sources add",
  page_urls: "sentinel sources add",
  channels: "sentinel channels add",
} as const satisfies Partial<Record<SettingName, string>>;

export const MODEL_SETTINGS = {
  first: { provider: "provider", base_url: "base_url", model: "model", key: "SENTINEL_API_KEY" },
  fallback: {
    provider: "fallback_provider",
    base_url: "fallback_base_url",
    model: "fallback_model",
    key: "SENTINEL_FALLBACK_API_KEY",
  },
} as const;

/** No page may change these, and each says why. */
export const NOT_FROM_A_PAGE: Partial<Record<SettingName, string>> = {
  ffmpeg: "It names a program",
  browser: "It names a program",
  browser_profile: "It gives a browser's logins",
  privacy_masks: "Masks are drawn on a camera's picture. These are written by hand",
};

/** The secrets that go to the address in a setting, by variable. */
export const SECRETS_OF: Partial<Record<SettingName, Readonly<Record<string, string>>>> = {
  mqtt_url: { SENTINEL_MQTT_USERNAME: "Broker's user name", SENTINEL_MQTT_PASSWORD: "Broker's password" },
  hub_cluster: { SENTINEL_NATS_SIGNING_KEY: "Account's signing key" },
  home_assistant_url: { HASS_TOKEN: "Home Assistant's token" },
};

export const LABELS: Readonly<Record<string, Partial<Record<SettingName, string>>>> = {
  General: {
    time_zone: "Time zone",
    location: "Location, for sunrise and sunset",
    default_source: "Default source",
    max_rules: "Most rules",
  },
  Alerts: {
    default_channels: "Channels for rules that name none",
    alert_snapshots: "Send the photo with an alert",
    alerts_per_hour: "Most alerts an hour",
    notices_per_hour: "Most notices an hour",
    summary_at: "Time of the daily summary",
    summary_channels: "Channels for the daily summary",
  },
  Storage: {
    retention_days: "Days to keep events",
    max_storage_mb: "Megabytes for photos and clips",
    clips: "Keep a clip of each event",
    clip_before_seconds: "Seconds of clip before an event",
    clip_after_seconds: "Seconds of clip after an event",
    search_by_meaning: "Search by meaning",
  },
  Budget: {
    vision_calls_per_hour: "Vision calls an hour",
    vision_calls_per_day: "Vision calls a day",
    rule_calls_per_hour: "One rule's calls an hour",
    scan_calls: "Calls for one scan",
    rule_min_interval_seconds: "Seconds between looks at a busy scene",
    latched_min_interval_seconds: "Seconds between looks after an alert",
    verdict_memory_seconds: "Seconds to remember a verdict",
    idle_check_seconds: "Seconds between looks at an unchanged scene",
    batch_judging: "Let rules share a call",
    batch_max_rules: "Most rules in one call",
  },
  Judging: {
    sensitivity: "Sensitivity to change",
    confidence_threshold: "Least confidence, for new rules",
    confirm_k: "Looks to agree, for new rules",
    confirm_n: "Out of how many looks",
    motion_frames: "Frames for a question about movement",
    second_opinion: "Look again at a doubtful yes",
    second_opinion_band_low: "Least confidence that is doubtful",
    second_opinion_band_high: "Greatest confidence that is doubtful",
    second_opinion_per_hour: "Second looks an hour",
    perception: "Choose frames with a local model",
    accelerator: "GPU or NPU for the local models",
    rules_model: "Model that reads sentences",
    model_timeout_seconds: "Seconds that a call may take",
  },
  "Cameras and pages": {
    keyframes_only: "Decode key frames only",
    hardware_decoding: "Hardware decoding",
    verify_tls: "Check certificates",
    snapshot_interval_seconds: "Seconds between snapshots",
    source_timeout_seconds: "Seconds of silence until a camera is offline",
    frozen_seconds: "Seconds of one picture until a camera is frozen",
    page_refresh_seconds: "Seconds between loads of a page",
    privacy_masks: "Privacy masks in the file",
    ffmpeg: "ffmpeg program",
    browser: "Browser program",
    browser_profile: "Browser's profile folder",
  },
  "Phone access": {
    remote_url: "Address at which phones reach the page",
    remote_cert_file: "Your own certificate's file",
    remote_key_file: "Its key's file",
    remote_proxy: "Reverse proxy's IP address",
    remote_listen: "IP address to listen on",
    remote_port: "Port to listen on",
  },
  "Several machines": {
    hub_listen: "Address on which this hub listens",
    hub_address: "Address that invitations name",
    hub_cluster: "Your own NATS cluster",
    hub_cluster_account: "That cluster's account",
    hub_cluster_ca_file: "That cluster's certificate authority",
    hub_url: "The hub that this machine has joined",
    node_offers: "Sources offered to that hub",
  },
  "Home Assistant": {
    home_assistant_url: "Home Assistant's address",
    watch_domains: "Domains to record",
    watch_entities: "Entities to record",
    watch_all: "Record every entity",
    ignore_entities: "Entities never to record",
    cooldown_seconds: "Seconds between an entity's records",
  },
  MQTT: {
    mqtt_url: "Broker's address",
    mqtt_ca_file: "Broker's certificate file",
    mqtt_prefix: "Topic prefix",
    mqtt_discovery_prefix: "Discovery prefix",
  },
  "Hermes and chats": {
    alert_delivery: "How alerts reach a chat",
    local_alerts_to: "Chat for alerts that no session takes",
    chat_folders: "Folders that a chat may use",
    chat_screens: "A chat may watch screens",
    chat_home_assistant: "A chat may use Home Assistant",
  },
  Watchdogs: {
    confine_alert_turns: "Confine the agent's turn after an alert",
    tool_guard: "Tool guard",
    loop_guard: "Stop repeated tool calls",
    loop_threshold: "Repeats that count as a loop",
    bound_results: "Shorten long tool results",
    max_chars: "Most characters of a result",
    max_lines: "Most lines of a result",
    redact: "Take secrets out of results",
    guard_messages: "Stop messages that hold a secret",
    audit_limit: "Audit entries to keep",
    tabs_upstream: "Address of the browser whose tabs are watched",
    tabs_port: "Tab watchdog's port",
    tabs_idle_hours: "Hours until an idle tab closes",
    tabs_duplicate_hours: "Hours until a duplicate tab closes",
    tabs_blank_minutes: "Minutes until a blank tab closes",
    tabs_close_unsaved: "Close tabs with unsaved text",
  },
};
