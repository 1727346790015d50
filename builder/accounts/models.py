from django.contrib.auth.models import AbstractUser
from django.db import models

from builder.ids import ID_LENGTH, public_id


class User(AbstractUser):
    public_id = models.CharField(
        max_length=ID_LENGTH, unique=True, default=public_id, editable=False
    )
    # A guest never logs in. Their session names them, until they sign up or log in.
    is_guest = models.BooleanField(default=False)
