"""Players know a server by its certificate. It is made once, and kept in the server's file with their ranks."""

import ssl
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from diedie.online.server.store import Store
from diedie.online.tunnel import fingerprint_of, tls_context


class Certificate(NamedTuple):
    fingerprint: str
    tls: ssl.SSLContext


def certificate_in(store: Store) -> Certificate:
    with store.transaction():
        if not store.rows("SELECT 1 FROM certificate"):
            store.rows("INSERT INTO certificate VALUES (?, ?)", *_new_certificate_and_key())
        ((certificate, key),) = store.rows("SELECT certificate, key FROM certificate")
    tls = tls_context(is_server=True)
    # The ssl module reads keys only from files. A temporary folder is its user's alone.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        (path := Path(folder, "server.pem")).write_text(key + certificate, encoding="ascii")
        tls.load_cert_chain(path)
    return Certificate(fingerprint_of(ssl.PEM_cert_to_DER_cert(certificate)), tls)


def _new_certificate_and_key() -> tuple[str, str]:
    """Make a self-signed certificate that never expires, and its key, both in PEM."""
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=diedie")
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=datetime(2000, 1, 1),
        not_valid_after=datetime(9999, 12, 31),
    ).sign(key, SHA256())
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return certificate.public_bytes(Encoding.PEM).decode(), private.decode()
