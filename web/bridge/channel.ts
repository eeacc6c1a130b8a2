// The connection to the shell: JSON text over Qt's web channel. The shell injects the channel's client before
// any script runs.
import type { FromPage, ToPage } from "../generated/types";

interface ShellObject {
  receive(text: string): void;
  sent: { connect(listener: (text: string) => void): void };
}

declare const qt: { webChannelTransport: unknown };
declare const QWebChannel: new (
  transport: unknown,
  ready: (channel: { objects: { shell: ShellObject } }) => void,
) => unknown;

export type Post = (message: FromPage) => void;

export function openChannel(receive: (message: ToPage) => void): Promise<Post> {
  return new Promise((resolve) => {
    new QWebChannel(qt.webChannelTransport, ({ objects: { shell } }) => {
      shell.sent.connect((text) => receive(JSON.parse(text) as ToPage));
      resolve((message) => shell.receive(JSON.stringify(message)));
    });
  });
}
