"""The JSON API. The screens send the same requests that scripts do."""
