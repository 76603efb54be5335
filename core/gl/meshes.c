/* Vertex arrays, meshes on the device, and the draw calls themselves. */
#include "gl/device.h"

enum { MESH_BINDING, INSTANCE_BINDING };
enum { FIRST_INSTANCE_LOCATION = 5, SMALLEST_INSTANCE_BUFFER = 256 << 10 };

typedef struct gpu_mesh {
    GLuint vertices, indices;
} gpu_mesh;

static size_t instance_size(vertex_layout layout)
{
    return layout == VERTICES_LAYER ? sizeof(layer_instance) : sizeof(matrix_rows);
}

static void add_attribute(GLuint location, GLuint binding, GLint floats, size_t offset)
{
    glEnableVertexAttribArray(location);
    glVertexAttribFormat(location, floats, GL_FLOAT, GL_FALSE, (GLuint)offset);
    glVertexAttribBinding(location, binding);
}

void device_init_geometry(device *self)
{
    glGenBuffers(1, &self->instance_buffer);
    glGenVertexArrays(VERTEX_LAYOUT_COUNT, self->vertex_arrays);
    for (vertex_layout layout = VERTICES_OBJECTS; layout <= VERTICES_LAYER; layout++) {
        glBindVertexArray(self->vertex_arrays[layout]);
        add_attribute(0, MESH_BINDING, 3, offsetof(sheen_vertex, position));
        add_attribute(1, MESH_BINDING, 3, offsetof(sheen_vertex, normal));
        add_attribute(2, MESH_BINDING, 4, offsetof(sheen_vertex, tangent));
        add_attribute(3, MESH_BINDING, 2, offsetof(sheen_vertex, uv));
        add_attribute(4, MESH_BINDING, 4, offsetof(sheen_vertex, color));
        for (GLuint row = 0; row < instance_size(layout) / sizeof(vec4); row++)
            add_attribute(FIRST_INSTANCE_LOCATION + row, INSTANCE_BINDING, 4, row * sizeof(vec4));
        glVertexBindingDivisor(INSTANCE_BINDING, 1);
    }
}

void device_draw_screen(device *self)
{
    glBindVertexArray(self->vertex_arrays[VERTICES_NONE]);
    glDisable(GL_CULL_FACE);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    self->draw_calls++;
}

void device_set_instances(device *self, vertex_layout layout, const void *instances, size_t count)
{
    size_t size = count * instance_size(layout);
    glBindBuffer(GL_ARRAY_BUFFER, self->instance_buffer);
    if (size > self->instance_capacity) {
        self->instance_capacity = MAX(2 * size, SMALLEST_INSTANCE_BUFFER);
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)self->instance_capacity, NULL, GL_STREAM_DRAW);
        self->allocations++;
    }
    /* Written in a ring, so that a draw seldom has to wait for an earlier one's instances. */
    size_t start = self->instance_end + size <= self->instance_capacity ? self->instance_end : 0;
    self->instance_end = start + size;
    glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)start, (GLsizeiptr)size, instances);
    glBindVertexArray(self->vertex_arrays[layout]);
    glBindVertexBuffer(INSTANCE_BINDING, self->instance_buffer, (GLintptr)start,
                       (GLsizei)instance_size(layout));
}

static GLuint make_buffer(device *self, const void *data, size_t size)
{
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, data, GL_STATIC_DRAW);
    self->allocations++;
    return buffer;
}

static void gpu_mesh_free(void *data)
{
    gpu_mesh *self = data;
    glDeleteBuffers(1, &self->vertices);
    glDeleteBuffers(1, &self->indices);
    g_free(self);
}

static void *read_buffer(GLuint buffer, size_t size)
{
    void *data = g_malloc(size);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glGetBufferSubData(GL_ARRAY_BUFFER, 0, (GLsizeiptr)size, data);
    return data;
}

static void download_mesh(mesh *shape)
{
    const gpu_mesh *buffers = shape->uploaded;
    shape->data.vertices = read_buffer(buffers->vertices, mesh_vertex_bytes(shape));
    shape->data.indices = read_buffer(buffers->indices, mesh_index_bytes(shape));
}

void device_set_mesh(device *self, mesh *shape, bool is_mirrored, GLenum culled)
{
    gpu_mesh *buffers = shape->uploaded;
    if (!buffers) {
        shape->uploaded = buffers = g_new(gpu_mesh, 1);
        shape->free_uploaded = gpu_mesh_free;
        buffers->vertices = make_buffer(self, shape->data.vertices, mesh_vertex_bytes(shape));
        buffers->indices = make_buffer(self, shape->data.indices, mesh_index_bytes(shape));
        shape->download = download_mesh;
        mesh_drop_arrays(shape);
    }
    glBindVertexBuffer(MESH_BINDING, buffers->vertices, 0, sizeof(sheen_vertex));
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers->indices);
    glFrontFace(is_mirrored ? GL_CW : GL_CCW);
    if (culled) {
        glEnable(GL_CULL_FACE);
        glCullFace(culled);
    } else {
        glDisable(GL_CULL_FACE);
    }
}

void device_draw_mesh(device *self, size_t first_triangle, size_t triangle_count,
                      size_t first_instance, size_t instance_count)
{
    const void *offset = (const void *)(3 * first_triangle * sizeof(uint32_t));
    glDrawElementsInstancedBaseInstance(GL_TRIANGLES, (GLsizei)(3 * triangle_count),
                                        GL_UNSIGNED_INT, offset, (GLsizei)instance_count,
                                        (GLuint)first_instance);
    self->draw_calls++;
}
