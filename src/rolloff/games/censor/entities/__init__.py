"""What a campaign of Investigating Censor is made of."""
