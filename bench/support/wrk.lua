-- Sends one kind of request for random players, and prints the outcome as JSON.
-- Arguments: a file of "<path> <credential>" lines, and the body of a POST or "" for a GET.
local heads, body = {}, nil

function init(args)
  math.randomseed(tonumber(args[3]))
  body = args[2] ~= "" and args[2] or nil
  for line in io.lines(args[1]) do
    local path, credential = line:match("(%S+) (%S+)")
    local head = (body and "POST " or "GET ") .. path .. " HTTP/1.1\r\nHost: localhost\r\n"
    head = head .. "Authorization: Bearer " .. credential .. "\r\n"
    if body then
      head = head .. "Content-Type: application/json\r\nContent-Length: " .. #body .. "\r\n"
    end
    heads[#heads + 1] = head
  end
end

local function word() return math.random(0, 0x7fffffff) end

function request()
  local head = heads[math.random(#heads)]
  if not body then return head .. "\r\n" end
  local key = string.format("%08x-%08x-%08x-%08x", word(), word(), word(), word())
  return head .. "Idempotency-Key: " .. key .. "\r\n\r\n" .. body
end

function done(summary, latency)
  local e = summary.errors
  io.write(string.format(
    '\n{"requests":%d,"perSecond":%f,"p50":%f,"p99":%f,"errors":%d}\n',
    summary.requests, summary.requests / summary.duration * 1e6,
    latency:percentile(50) / 1000, latency:percentile(99) / 1000,
    e.connect + e.read + e.write + e.status + e.timeout))
end
