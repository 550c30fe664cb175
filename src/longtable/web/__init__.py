"""The pages, the JSON API and the WebSocket."""
