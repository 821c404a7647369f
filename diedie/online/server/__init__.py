"""The server. It deals every die and scores every move; clients send only their picks."""
