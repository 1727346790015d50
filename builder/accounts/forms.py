from django import forms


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
