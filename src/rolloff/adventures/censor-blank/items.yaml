items:
  - id: purse
    name: Purse
    sort: purse
    quantity: 3
    description: "**House rule:** one buys a feast, a reward, livestock or a bribe."
  - id: healing-dose
    name: Healing dose
    holds: [healing]
    description: >-
      Saves someone just Cut Down. Roll Alchemy against d4: unless you win, they lose a step of
      Prowess. It spoils in a week.
  - id: interrogation-dose
    name: Interrogation dose
    holds: [interrogation]
    description: >-
      Roll Alchemy against the subject's Acuity to get the truth. A natural 1 destroys their mind or
      kills them. A failure, or an innocent subject, costs 2 Sentiment.
