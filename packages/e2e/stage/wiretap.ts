/** Records all that a page receives. The function returned gives its API messages, and every byte. */
export function wiretap(page) {
  const frames = [];
  const responses = [];
  page.on('websocket', (socket) =>
    socket.on(
      'framereceived',
      ({ payload }) => /^\{"type":"p[io]ng"/.test(payload) || frames.push(String(payload)),
    ),
  );
  page.on('response', (response) =>
    responses.push(
      response.text().then(
        (body) => {
          if (response.url().includes('/graphql')) frames.push(body);
          return JSON.stringify(response.headers()) + body;
        },
        // A redirect has no body, and one cut short by a reload never reached the page.
        () => '',
      ),
    ),
  );
  return async () => {
    const bodies = await Promise.all(responses);
    return { frames: [...frames], everything: [...bodies, ...frames].join('\n') };
  };
}
