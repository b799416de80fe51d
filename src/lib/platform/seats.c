#include "platform/seats.h"

#include "base/hash.h"
#include "base/log.h"
#include "platform/bindings.h"

enum { MAX_PADS = 16, MAX_SEAT_DEVICES = MAX_KEY_SETS + MAX_PADS };

typedef struct {
    bool exists;
    SDL_JoystickID pad; // Or -1, for a key set.
    uint64_t identity;  // Of a pad. Unlike `pad`, it is the same each time that it is plugged in.
    Controls controls;  // They get only this device's events.
    Input input;        // This tick's.
} SeatDevice;

typedef struct {
    SeatDevice *device; // It stays after the player leaves, since a rewind may bring them back.
    uint64_t identity;  // Of the player's last pad, or 0.
    bool is_stand_in;   // The device is a key set that the player didn't choose.
} Seat;

static SeatDevice devices[MAX_SEAT_DEVICES]; // The key sets come first.
static Seat seats[MAX_INPUT_PLAYERS];
static Keymap keymap; // What the devices' own were made from.

// The seat that a device has or last had, or -1.
static int seat_of(const SeatDevice *device)
{
    for (int player = 0; player < MAX_INPUT_PLAYERS; player++) {
        if (seats[player].device == device) {
            return player;
        }
    }
    return -1;
}

static void take_seat(int player, SeatDevice *device)
{
    if (seat_of(device) >= 0) {
        seats[seat_of(device)] = (Seat){0};
    }
    // A player whose pad is away still gets it back, if they have gone on with the keyboard.
    seats[player] = (Seat){device, device->pad < 0 ? seats[player].identity : device->identity};
    if (device->pad >= 0) { // This lights the player's number on the pad.
        SDL_GameControllerSetPlayerIndex(SDL_GameControllerFromInstanceID(device->pad), player);
    }
}

static void bind_key_set(int key_set)
{
    SeatDevice *device = &devices[key_set];
    *device = (SeatDevice){.pad = -1, .controls.device = DEVICE_KEYBOARD};
    for (int action = 0; action < MAX_INPUTS; action++) {
        for (int i = 0; i < MAX_BINDINGS; i++) {
            const Binding binding = keymap.rows[action][i];
            if (binding.source && binding.key_set == key_set) {
                device->controls.keymap.rows[action][i] = binding;
                device->exists |= binding_group(binding) != GROUP_GAMEPAD;
            }
        }
    }
}

static void follow_keymap(const Controls *controls)
{
    if (SDL_memcmp(&keymap, &controls->keymap, sizeof keymap) == 0) {
        return;
    }
    keymap = controls->keymap;
    for (int i = 0; i < MAX_SEAT_DEVICES; i++) {
        if (i < MAX_KEY_SETS) {
            bind_key_set(i);
        } else {
            devices[i].controls.keymap = keymap;
            controls_release(&devices[i].controls);
        }
    }
}

static void forget_unplugged_pads(void)
{
    for (SeatDevice *pad = devices + MAX_KEY_SETS; pad < devices + MAX_SEAT_DEVICES; pad++) {
        if (pad->exists && !SDL_GameControllerFromInstanceID(pad->pad)) {
            pad->exists = false;
            if (seat_of(pad) >= 0) {
                seats[seat_of(pad)].device = NULL;
            }
        }
    }
}

// The model, and the serial number if the pad tells it.
static uint64_t identity_of(SDL_GameController *pad)
{
    const SDL_JoystickGUID model = SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(pad));
    const char *serial = SDL_GameControllerGetSerial(pad);
    return hash_text(hash_bytes(model.data, sizeof model.data), serial ? serial : "");
}

static void give_back_seat(SeatDevice *pad)
{
    for (int player = 0; player < MAX_INPUT_PLAYERS; player++) {
        const Seat seat = seats[player];
        if (seat.identity == pad->identity && (!seat.device || seat.device->pad < 0)) {
            take_seat(player, pad);
            return;
        }
    }
}

// Adds the pad if it is new. Returns NULL if it isn't open, or there are too many.
static SeatDevice *find_pad(SDL_JoystickID instance)
{
    SeatDevice *unused = NULL;
    for (SeatDevice *pad = devices + MAX_KEY_SETS; pad < devices + MAX_SEAT_DEVICES; pad++) {
        if (pad->exists && pad->pad == instance) {
            return pad;
        }
        unused = unused || pad->exists ? unused : pad;
    }
    SDL_GameController *opened = SDL_GameControllerFromInstanceID(instance);
    if (!unused) {
        log_warning_once("only the first %d gamepads can join as players", MAX_PADS);
    }
    if (!unused || !opened) {
        return NULL;
    }
    *unused = (SeatDevice){true,
                           instance,
                           identity_of(opened),
                           {keymap, .device = DEVICE_GAMEPAD, .gamepad_in_use = instance}};
    give_back_seat(unused);
    return unused;
}

static void send_event(SeatDevice *device, const Controls *controls, const SDL_Event *event,
                       vec2s window_size)
{
    if (device && device->exists) {
        device->controls.takes_text = controls->takes_text;
        device->controls.listens = controls->listens;
        SDL_memcpy(device->controls.touch.shown, controls->touch.shown,
                   sizeof controls->touch.shown);
        controls_handle(&device->controls, event, window_size);
        device->controls.typed[0] = '\0'; // Text goes only to game->input.
    }
}

void seats_handle(const Controls *controls, const SDL_Event *event, vec2s window_size)
{
    int count = 0; // How many of the first devices get the event.
    SDL_JoystickID pad = -1;
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        forget_unplugged_pads();
        find_pad(SDL_JoystickGetDeviceInstanceID(event->cdevice.which));
        return;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        pad = event->cbutton.which;
        break;
    case SDL_CONTROLLERAXISMOTION:
        pad = event->caxis.which;
        break;
    case SDL_WINDOWEVENT:
        count = MAX_SEAT_DEVICES;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        count = MAX_KEY_SETS;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        count = 1;
        break;
    default:
        return;
    }
    follow_keymap(controls);
    send_event(pad < 0 ? NULL : find_pad(pad), controls, event, window_size);
    for (int i = 0; i < count; i++) {
        send_event(&devices[i], controls, event, window_size);
    }
}

// The seat for a device that asks for one, or -1. A player who lacks a device comes first, then one
// who has only a stand-in, and then a new player.
static int seat_to_offer(SeatRules rules)
{
    int best = -1;
    int best_need = 0;
    for (int player = 0; player < MAX_INPUT_PLAYERS; player++) {
        const Seat seat = seats[player];
        const int need = !(rules.joined >> player & 1) ? rules.is_open
                         : !seat.device                ? 3
                         : seat.is_stand_in            ? 2
                                                       : 0;
        best = need > best_need ? player : best;
        best_need = MAX(need, best_need);
    }
    return best;
}

static bool is_held(const SeatDevice *device, SeatRules rules)
{
    return seat_of(device) >= 0 && rules.joined >> seat_of(device) & 1;
}

static void answer_join_press(SeatDevice *device, SeatRules *rules)
{
    const int player = is_held(device, *rules) ? seat_of(device) : seat_to_offer(*rules);
    if (player < 0) {
        return;
    }
    if (!(rules->joined >> player & 1)) {
        seats[player] = (Seat){0}; // The last player's pad has no claim on a new player's seat.
    }
    if (seats[player].device != device) {
        take_seat(player, device);
    }
    seats[player].is_stand_in = false;
    rules->joined |= 1U << player;
}

// So that a player whom the game has joined, or a saved world has brought, can play at once.
static void seat_stand_ins(SeatRules rules)
{
    for (int player = 0; player < MAX_INPUT_PLAYERS; player++) {
        Seat *seat = &seats[player];
        for (SeatDevice *keys = devices; keys < devices + MAX_KEY_SETS; keys++) {
            if (rules.joined >> player & 1 && !seat->device && !seat->identity && keys->exists &&
                !is_held(keys, rules)) {
                take_seat(player, keys);
                seat->is_stand_in = true;
            }
        }
    }
}

static InputShare share_of(const SeatDevice *device)
{
    InputShare share = {.pressed = device->input.pressed, .device = device->input.device};
    SDL_memcpy(share.values, device->input.values, sizeof share.values);
    share.key_set = device->pad < 0 ? (int)(device - devices) : 0;
    return share;
}

void seats_take(Controls *controls, SeatRules rules, InputShare shares[MAX_INPUT_PLAYERS])
{
    follow_keymap(controls);
    forget_unplugged_pads();
    seat_stand_ins(rules);
    for (SeatDevice *device = devices; device < devices + MAX_SEAT_DEVICES; device++) {
        device->input = device->exists ? controls_take(&device->controls) : (Input){0};
        if (input_pressed(&device->input, rules.join_action)) {
            answer_join_press(device, &rules);
        }
    }
    for (int player = 0; player < MAX_INPUT_PLAYERS; player++) {
        const bool has_joined = rules.joined >> player & 1;
        const SeatDevice *device = has_joined ? seats[player].device : NULL;
        shares[player] = device ? share_of(device) : (InputShare){.unplugged = has_joined};
        controls->player_pads[player] = device ? device->pad : -1;
        if (!has_joined && !seats[player].device) { // Nobody is waiting for its last pad.
            seats[player] = (Seat){0};
        }
    }
}
