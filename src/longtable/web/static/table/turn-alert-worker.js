// Brings a table to the front when its notification is touched.
addEventListener("notificationclick", (event) => {
  const path = event.notification.data;
  const reveal = (tabs) => tabs.find(({ url }) => new URL(url).pathname === path)?.focus() ?? clients.openWindow(path);
  event.notification.close();
  event.waitUntil(clients.matchAll({ type: "window", includeUncontrolled: true }).then(reveal));
});
