"""The server deals every die and scores every move. Clients send only their picks."""
