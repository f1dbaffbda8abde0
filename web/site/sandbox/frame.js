// The sandbox's frame only starts the worker, and hands it the page's port.

addEventListener('message', function start({ source, data, ports }) {
  if (source !== parent) return;
  removeEventListener('message', start);
  const worker = new Worker(URL.createObjectURL(new Blob([data.worker], { type: 'text/javascript' })));
  worker.postMessage(data.given, [...ports]);
  addEventListener('pagehide', () => worker.terminate());
});
