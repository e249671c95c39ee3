"""A mail server on a free loopback port, until its stdin closes. It prints the port, then each mail, as JSON lines.

Usage: smtp.py smtps|starttls|plain CERTIFICATE KEY
It refuses mail for nobody@, puts off the first for later@, and never finishes taking one for stall@.
It refuses the first for quota@ and for relay@ as it would for a fault of the sender's, and takes 11 seconds over one for
slow@.
"""

import asyncio
import email.policy
import json
import ssl
import sys

from aiosmtpd.smtp import SMTP, AuthResult

mode, certificate, key = sys.argv[1:]


def report(**fields):
    print(json.dumps(fields), flush=True)


def authenticate(server, session, envelope, mechanism, given):
    return AuthResult(success=(given.login, given.password) == (b"club", b"red box"), handled=False)


class Handler:
    refused_once = {
        "later": "451 Come back later",
        "quota": "550 5.4.5 Daily sending quota exceeded",
        "relay": "554 5.7.1 Relay access denied",
    }

    async def handle_RCPT(self, server, session, envelope, address, options):
        if mode != "plain" and not session.authenticated:
            return "530 Log in first"
        if address.startswith("nobody@"):
            return f"550 There is no {address}"
        if address.startswith("unknown@"):
            return "550 5.1.1 No such user"
        if refusal := self.refused_once.pop(address.split("@")[0], None):
            return refusal
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        mail = email.message_from_bytes(envelope.original_content, policy=email.policy.default)
        report(
            to=",".join(envelope.rcpt_tos),
            greeting=session.host_name,
            tls=server.transport.get_extra_info("ssl_object") is not None,
            headers={name.lower(): str(value) for name, value in mail.items()},
            text=mail.get_content().replace("\r\n", "\n"),
            raw=envelope.original_content.decode("ascii"),
        )
        if envelope.rcpt_tos[0].startswith("stall@"):
            await asyncio.Event().wait()
        if envelope.rcpt_tos[0].startswith("slow@"):
            await asyncio.sleep(11)
        return "250 OK"


async def serve():
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    handler = Handler()
    starts_tls = mode == "starttls"

    def session():
        return SMTP(
            handler,
            hostname="club.test",
            tls_context=tls if starts_tls else None,
            authenticator=authenticate,
            auth_require_tls=mode != "smtps",
        )

    loop = asyncio.get_running_loop()
    server = await loop.create_server(session, "127.0.0.1", 0, ssl=tls if mode == "smtps" else None)
    report(port=server.sockets[0].getsockname()[1])
    await loop.run_in_executor(None, sys.stdin.read)


asyncio.run(serve())
