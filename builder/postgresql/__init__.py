"""Django's PostgreSQL backend, adjusted. The settings name it as their ENGINE."""
