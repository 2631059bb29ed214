/** Stands in for `react` and `react/jsx-runtime` in Hermes' web dashboard, which lends its own React. */
import type { ElementType, Key } from "react";

const { React } = window.__HERMES_PLUGIN_SDK__;

export const { Component, Fragment, createContext, createElement, useCallback, useContext, useEffect } =
  React;
export const { useId, useLayoutEffect, useMemo, useRef, useState, useSyncExternalStore } = React;

export const jsx = (type: ElementType, props: object, key?: Key) =>
  createElement(type, key === undefined ? props : { ...props, key });
/** @alias The JSX runtime calls this one for static children. */
export const jsxs = jsx;
