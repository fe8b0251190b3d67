deck_resources = []
