/** The whole UI. A host gives it a way to the engine and a theme, and nothing else. */
import { type ReactNode, useCallback, useEffect, useMemo, useState } from "react";
import type { Call } from "./api.ts";
import { EngineContext, useChanges } from "./engine.ts";
import { Screens } from "./screens.tsx";

export type Theme = "light" | "dark";

const TOAST_MS = 6000;

export function Pane({ call, theme, tools }: { call: Call; theme: Theme | undefined; tools?: ReactNode }) {
  const { refreshCount, offline } = useChanges(call);
  const [toast, setToast] = useState<{ message: string; isFailure: boolean }>();
  const say = useCallback((message: string, isFailure = false) => setToast({ message, isFailure }), []);
  const engine = useMemo(() => ({ call, refreshCount, offline, say }), [call, refreshCount, offline, say]);
  useEffect(() => {
    const timer = toast && setTimeout(() => setToast(undefined), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);
  return (
    <EngineContext.Provider value={engine}>
      <div className="sv" data-theme={theme}>
        <div className="sheet">
          <Screens tools={tools} />
        </div>
        <div role="status">
          {toast && (
            <p className="toast" data-tone={toast.isFailure ? "bad" : "good"}>
              {toast.message}
            </p>
          )}
        </div>
      </div>
    </EngineContext.Provider>
  );
}
