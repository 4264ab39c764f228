#include "launcher/session.h"

#include "base/clock.h"
#include "base/text.h"
#include "formats/failure.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

enum {
    BOOT_PATIENCE_MS = 60000,
    MEMORY_POLL_MS = 500,
    MAX_EXPLANATION = 700,
};

enum step {
    STEP_GOING,
    STEP_CALLER_LEFT,
    STEP_SANDBOX_ENDED,
};

/* The order, and how much of it the gate has taken. */
struct outbox {
    struct buffer bytes;
    size_t sent;
};

/* Waits for one thing to happen, or until the deadline. */
static enum step exchange(struct session *session, struct outbox *outbox, int64_t deadline)
{
    enum {
        FROM_GATE,
        TO_GATE,
        CALLER,
        STOPPING,
    };
    const struct sandbox *sandbox = session->sandbox;
    struct pollfd watched[] = {
        [FROM_GATE] = {.fd = sandbox->from_gate, .events = POLLIN},
        [TO_GATE] = {.fd = outbox->sent < outbox->bytes.size ? sandbox->to_gate : -1, .events = POLLOUT},
        [CALLER] = {.fd = session->caller->socket, .events = POLLIN},
        [STOPPING] = {.fd = session->caller->stopping, .events = POLLIN},
    };

    if (poll(watched, COUNT_OF(watched), clock_timeout(deadline)) <= 0)
        return STEP_GOING;
    if (watched[CALLER].revents || watched[STOPPING].revents)
        return STEP_CALLER_LEFT;
    if (watched[TO_GATE].revents) {
        ssize_t count = write(sandbox->to_gate, outbox->bytes.data + outbox->sent, outbox->bytes.size - outbox->sent);
        if (count < 0 && errno != EAGAIN)
            return STEP_SANDBOX_ENDED;
        outbox->sent += (size_t)MAX(count, 0);
    }
    if (watched[FROM_GATE].revents) {
        char chunk[65536];
        ssize_t count = read(sandbox->from_gate, chunk, sizeof(chunk));
        if (count == 0 || (count < 0 && errno != EAGAIN))
            return STEP_SANDBOX_ENDED;
        transcript_add(&session->transcript, chunk, (size_t)MAX(count, 0));
    }
    return session->transcript.garbled ? STEP_SANDBOX_ENDED : STEP_GOING;
}

static bool explain(const struct session *session, const char *what, struct error *err)
{
    AUTO_BUFFER struct buffer explanation = BUFFER(MAX_EXPLANATION);

    session->backend->explain(session->sandbox, &explanation);
    if (explanation.size == 0)
        return error_set(err, "%s", what);
    return error_set(err, "%s: %s", what, text_trim(explanation.data));
}

static const char *describe_errno(uint32_t value)
{
    const char *description = strerrordesc_np((int)value);

    return description ? description : "unknown error";
}

bool session_await_boot(struct session *session, struct error *err)
{
    int64_t deadline = clock_ms() + BOOT_PATIENCE_MS;
    struct outbox nothing = {0};

    while (!session->transcript.ready) {
        enum step step = exchange(session, &nothing, deadline);
        if (step == STEP_CALLER_LEFT)
            return caller_is_waiting(session->caller, err);
        if (session->transcript.last.type)
            return error_set(err, "the gate could not start: %s", describe_errno(session->transcript.last.value));
        if (step == STEP_SANDBOX_ENDED || clock_ms() >= deadline)
            return explain(session, "the sandbox did not boot", err);
    }
    return true;
}

static struct buffer write_order(const struct sandbox *sandbox, const struct buffer *request, uint64_t manifest_size)
{
    const struct buffer *command = &sandbox->image->command;
    const struct gate_order order = {
        .command_size = (uint32_t)command->size,
        .argument_count = sandbox->image->unpacked.argument_count,
        .request_size = (uint32_t)request->size,
        .egress_connections = sandbox->allowance.egress ? LAUNCHER_MAX_EGRESS_CONNECTIONS : 0,
        .manifest_size = manifest_size,
    };
    struct buffer bytes = BUFFER(sizeof(order) + command->size + request->size);

    buffer_append(&bytes, &order, sizeof(order));
    buffer_append(&bytes, command->data, command->size);
    buffer_append(&bytes, request->data, request->size);
    return bytes;
}

/* A sandbox can hang once the kernel has killed a part of it, and the run is lost by then in any case. */
static bool has_lost_a_process(const struct session *session)
{
    struct counters counters;
    struct error read_again_at_the_end = {0};

    return session->backend->measure(session->sandbox, &counters, &read_again_at_the_end) && counters.memory_kills > 0;
}

/* False when the launcher itself ends the run. */
static bool attend(struct session *session, struct outbox *outbox, int64_t deadline, struct error *err)
{
    const struct transcript *transcript = &session->transcript;

    for (int64_t next_look = clock_ms() + MEMORY_POLL_MS;;) {
        enum step step = exchange(session, outbox, MIN(deadline, next_look));
        if (step == STEP_CALLER_LEFT)
            return caller_is_waiting(session->caller, err);
        if (transcript->output.overflowed) {
            error_set(err, "the checker wrote more than its output_bytes, %" PRId64, session->limits.output_bytes);
            return failure_mark(err, FAILURE_OUTPUT_TOO_LARGE);
        }
        if (step == STEP_SANDBOX_ENDED && outbox->sent == 0)
            return explain(session, "the sandbox ended before the checker began", err);
        if (step == STEP_SANDBOX_ENDED || transcript->last.type)
            return true;
        if (clock_ms() >= next_look) {
            if (has_lost_a_process(session))
                return true;
            next_look = clock_ms() + MEMORY_POLL_MS;
        }
        if (clock_ms() >= deadline) {
            error_set(err, "the checker was still running after its deadline_ms, %" PRId64,
                      session->limits.deadline_ms);
            return failure_mark(err, FAILURE_DEADLINE_EXCEEDED);
        }
    }
}

static bool judge_last_frame(const struct session *session, struct error *err)
{
    const struct gate_frame *last = &session->transcript.last;
    const char *directory = session->sandbox->image->command.data;
    const char *program = directory + strlen(directory) + 1;

    switch (last->type) {
    case GATE_EXITED:
        if (last->value == 0)
            return true;
        error_set(err, "the checker %s", process_describe((int)last->value).text);
        return failure_mark(err, FAILURE_CHECKER_CRASHED);
    case GATE_NO_MATERIAL:
        error_set(err, "the sandbox cannot read the material: %s", describe_errno(last->value));
        return failure_mark(err, FAILURE_MATERIAL_UNAVAILABLE);
    case GATE_NO_DIRECTORY:
        error_set(err, "the image's user cannot enter its WorkingDir, %.300s: %s", directory,
                  describe_errno(last->value));
        return failure_mark(err, FAILURE_IMAGE_UNAVAILABLE);
    case GATE_NO_ENTRYPOINT:
        error_set(err, "the image's entrypoint %.300s cannot be started: %s. It and its interpreter must be in the "
                       "image, outside /work and /tmp, and executable by a user other than root.",
                  program, describe_errno(last->value));
        return failure_mark(err, FAILURE_IMAGE_UNAVAILABLE);
    case GATE_BROKEN:
        return error_set(err, "the gate failed: %s", describe_errno(last->value));
    default:
        explain(session, "the sandbox ended before the checker did", err);
        return failure_mark(err, FAILURE_CHECKER_CRASHED);
    }
}

/* The counters come first: a checker can exit with 0 and report a pass after the kernel has killed its child. */
static bool judge(const struct session *session, const struct counters *counters, struct error *err)
{
    if (counters->memory_kills > 0 || session->transcript.last.type == GATE_OUT_OF_MEMORY) {
        error_set(err, "a process was killed for using more than memory_bytes, %s, which includes the files in /tmp",
                  text_size((uint64_t)session->limits.memory_bytes).text);
        return failure_mark(err, FAILURE_MEMORY_EXCEEDED);
    }
    if (counters->refused_threads > 0) {
        error_set(err, "the sandbox needed more threads than %" PRId64 " processes allow; raise needs.processes",
                  session->sandbox->allowance.processes);
        return failure_mark(err, FAILURE_CHECKER_CRASHED);
    }
    return judge_last_frame(session, err);
}

bool session_run(struct session *session, const struct buffer *request, uint64_t manifest_size, struct error *err)
{
    struct counters before;
    struct counters after;
    struct error unmeasured = {0};

    if (!session->backend->measure(session->sandbox, &before, err))
        return false;

    struct outbox outbox = {.bytes = write_order(session->sandbox, request, manifest_size)};
    int64_t start = clock_ms();
    bool ended_by_itself = attend(session, &outbox, start + session->limits.deadline_ms, err);
    session->wall_ms = clock_ms() - start;
    buffer_free(&outbox.bytes);

    if (!session->backend->measure(session->sandbox, &after, ended_by_itself ? err : &unmeasured))
        return false;
    session->cpu_ms = MAX(after.cpu_us - before.cpu_us + 999, 0) / 1000;
    after.peak_memory_bytes = MAX(after.peak_memory_bytes, session->transcript.peak_memory_bytes);
    session->peak_memory_bytes = MAX(after.peak_memory_bytes - before.memory_bytes, 0);
    return ended_by_itself && judge(session, &after, err);
}
