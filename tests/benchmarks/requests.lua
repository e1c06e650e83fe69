-- wrk URL -- FILE SKIP: posts the file's lines as JSON bodies, in order. With no file, it GETs.
local requests, sent = {}, 0

function init(args)
  if args[1] then
    sent = tonumber(args[2])
    for body in io.lines(args[1]) do
      requests[#requests + 1] = wrk.format("POST", nil, { ["Content-Type"] = "application/json" }, body)
    end
  else
    requests[1] = wrk.format("GET")
  end
end

function request()
  sent = sent % #requests + 1
  return requests[sent]
end

function done(summary, latency)
  local errors = summary.errors
  io.stderr:write(string.format(
    '{"count": %d, "seconds": %f, "p50": %f, "p99": %f, "worst": %f, "errors": %d}',
    summary.requests, summary.duration / 1e6,
    latency:percentile(50) / 1e3, latency:percentile(99) / 1e3, latency.max / 1e3,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
