map_resources = []
