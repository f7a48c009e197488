/** The part of htmx that our modules call. It is loaded as a classic script. */
declare const htmx: {
  ajax(verb: string, path: string, options: object): Promise<void>;
  process(element: Element): void;
  trigger(element: Element, name: string): boolean;
};
