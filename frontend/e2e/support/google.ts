import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { workbook, type Rows } from './workbook';

const id = '1SheetOfTheScreensTests_abcdefghijklmnopqrst';
const token = 'token-of-the-screens-tests';
const xlsx = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** Google's export of one sheet, on loopback. A test changes its fields to change what is served. */
export class FakeGoogle {
  readonly link = `https://docs.google.com/spreadsheets/d/${id}/edit?usp=sharing`;
  readonly accountAddress = 'tanda@panaderia.iam.gserviceaccount.com';
  rows: Rows = [];
  access: 'link' | 'account' | 'deleted' = 'link';

  readonly #server = createServer((request, response) => this.#answer(request, response));

  get address() {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** The content of a service account's key file, which gets its token here. */
  accountFile(): string {
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    return JSON.stringify({
      type: 'service_account',
      client_email: this.accountAddress,
      private_key: privateKey.export({ type: 'pkcs8', format: 'pem' }),
      token_uri: `${this.address}/token`,
    });
  }

  #answer(request: IncomingMessage, response: ServerResponse) {
    const json = (status: number, body: object) =>
      response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
    const refuse = (code: number) => json(code, { error: { code } });
    const { pathname } = new URL(request.url ?? '', this.address);

    if (pathname === '/token') return json(200, { access_token: token, token_type: 'Bearer', expires_in: 3600 });
    if (this.access === 'deleted' || !pathname.includes(id)) return refuse(404);
    if (this.access === 'account' && request.headers.authorization !== `Bearer ${token}`) return refuse(401);
    if (!pathname.endsWith('/export')) return json(200, { name: 'Pedidos' });
    const headers = { 'Content-Type': xlsx, 'Content-Disposition': 'attachment; filename="Pedidos.xlsx"' };
    return response.writeHead(200, headers).end(workbook(this.rows));
  }
}
