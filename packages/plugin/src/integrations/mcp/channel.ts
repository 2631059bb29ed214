/** This prefix and an MCP client's name make both its outbox channel and the chat that owns its rules. */
export const MCP_CHANNEL = "mcp:";
