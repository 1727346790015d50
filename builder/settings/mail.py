from builder import environment

# With no host, nothing is sent.
_smtp = environment.smtp()
EMAIL_HOST, EMAIL_PORT = _smtp.host, _smtp.port
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _smtp.user, _smtp.password
EMAIL_USE_TLS, EMAIL_USE_SSL = _smtp.security == "starttls", _smtp.security == "tls"
DEFAULT_FROM_EMAIL = _smtp.sender
EMAIL_TIMEOUT = 20
