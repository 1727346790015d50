from typing import Any

from django import forms
from django.contrib.auth.forms import UserChangeForm

from builder.accounts.adapter import guess
from builder.accounts.models import User


class AddressForm(forms.Form):
    email = forms.EmailField(
        label="E-mail address",
        required=False,
        max_length=254,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )


class TokenForm(forms.Form):
    name = forms.CharField(
        label="What the token is for",
        max_length=80,
        widget=forms.TextInput({"autocomplete": "off"}),
    )


class FarewellForm(forms.Form):
    """The password, or for an account that has none, its name."""

    proof = forms.CharField(label="Your password", strip=False)

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data)
        self.user, field = user, self.fields["proof"]
        if user.has_usable_password():
            field.widget = forms.PasswordInput({"autocomplete": "current-password"})
        else:
            field.label = "Type your user name, to be sure"

    def clean_proof(self) -> None:
        user, proof = self.user, self.cleaned_data["proof"]
        if not user.has_usable_password():
            if proof.strip().casefold() != user.username.casefold():
                raise forms.ValidationError("That is not your user name.")
        elif not guess(user.username, lambda: user.check_password(proof)):
            raise forms.ValidationError("That is not your password.")


class AccountForm(UserChangeForm):  # type: ignore[type-arg]
    """For the admin."""

    is_superuser = forms.BooleanField(
        label="Operator", required=False, help_text="Can use these pages, on any account."
    )
    is_active = forms.BooleanField(
        label="Switched on",
        required=False,
        help_text="Off stops its log-ins, sessions and tokens, and keeps all that it has.",
    )
