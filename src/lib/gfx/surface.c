#include "gfx/surface.h"

#include "base/file.h"
#include "base/memory.h"
#include "gfx/shader.h"

#include <glad/gl.h>
#include <stb_image_write.h>
#include <stdlib.h>

static GLuint attach(const Surface *surface, GLenum attachment, GLenum format)
{
    GLuint buffer = 0;
    if (surface->samples) {
        glGenRenderbuffers(1, &buffer);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, surface->samples, format, surface->width,
                                         surface->height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    } else {
        buffer = shader_texture(format, surface->width, surface->height, NULL, GL_NEAREST);
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, buffer, 0);
    }
    return buffer;
}

bool surface_fit(Surface *surface, int width, int height, int samples)
{
    if (surface->width == width && surface->height == height && surface->samples == samples) {
        return surface->framebuffer != 0;
    }
    surface_free(surface);
    // The shape is kept after a refusal too, so that it isn't asked for again in every frame.
    *surface = (Surface){.width = width, .height = height, .samples = samples};
    GLint most_samples = 0;
    GLint most_pixels = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most_samples);
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &most_pixels);
    if (samples <= most_samples && MAX(width, height) <= most_pixels) {
        glGenFramebuffers(1, &surface->framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, surface->framebuffer);
        surface->buffers[0] = attach(surface, GL_COLOR_ATTACHMENT0, GL_RGBA8);
        surface->buffers[1] = attach(surface, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            surface_free(surface);
            *surface = (Surface){.width = width, .height = height, .samples = samples};
        }
    }
    return surface->framebuffer != 0;
}

void surface_free(Surface *surface)
{
    if (surface->framebuffer) {
        glDeleteFramebuffers(1, &surface->framebuffer);
        (surface->samples ? glDeleteRenderbuffers : glDeleteTextures)(2, surface->buffers);
    }
    *surface = (Surface){0};
}

typedef struct {
    const char *path;
    Error *error;
    bool written;
} Destination;

// stb hands over a PNG in one piece.
static void write_png(void *context, void *data, int size)
{
    Destination *to = context;
    to->written = file_write(to->path, data, (size_t)size, to->error);
}

bool surface_save_png(const Surface *surface, const char *path, Error *error)
{
    const size_t count = (size_t)surface->width * (size_t)surface->height;
    uint8_t *pixels = memory_new(count * 4);
    glBindFramebuffer(GL_FRAMEBUFFER, surface->framebuffer);
    glReadPixels(0, 0, surface->width, surface->height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (size_t i = 0; i < count * 3; i++) {
        pixels[i] = pixels[i / 3 * 4 + i % 3]; // Drops alpha.
    }
    Destination to = {path, error, false};
    fail(error, "%s: not enough memory to encode it", path);
    stbi_flip_vertically_on_write(1);
    stbi_write_png_to_func(write_png, &to, surface->width, surface->height, 3, pixels, 0);
    free(pixels);
    return to.written;
}
