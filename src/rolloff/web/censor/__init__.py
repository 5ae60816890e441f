"""The screens of Investigating Censor."""
