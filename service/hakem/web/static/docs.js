SwaggerUIBundle({
  url: "openapi.yaml",
  // The contract's paths begin at the root, but a proxy may serve Hakem under a prefix.
  requestInterceptor(request) {
    const root = `${location.origin}/`;
    if (!request.loadSpec && request.url.startsWith(root)) {
      request.url = new URL(request.url.slice(root.length), location.href).href;
    }
    return request;
  },
  dom_id: "#swagger-ui",
  deepLinking: true,
  tryItOutEnabled: true,
  // The default sends the spec's address to an outside validator.
  validatorUrl: null,
});
