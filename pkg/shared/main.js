export function create(entrySource) {
// virtual:#bindings
function createBindings(TextDecoder2) {
  function attackers(square2, by) {
    const ret = wasm.attackers(square2, by);
    return ret >>> 0;
  }
  function board_bytes() {
    wasm.board_bytes();
  }
  function bytes_address() {
    const ret = wasm.bytes_address();
    return ret >>> 0;
  }
  function can_mate(color2, nodes) {
    const ret = wasm.can_mate(color2, nodes);
    let v1;
    if (ret[0] !== 0) {
      v1 = getStringFromWasm0(ret[0], ret[1]);
      wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    }
    return v1;
  }
  function captured2(code) {
    const ret = wasm.captured(code);
    return ret;
  }
  function captures() {
    const ret = wasm.captures();
    return ret >>> 0;
  }
  function checkers() {
    const ret = wasm.checkers();
    return ret >>> 0;
  }
  function command_set(comments, kind, values) {
    let deferred4_0;
    let deferred4_1;
    try {
      const val3 = +kind;
      let ptr0, len0, ptr1, len1;
      try {
        ptr0 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
        len0 = WASM_VECTOR_LEN;
        ptr1 = passArrayF64ToWasm0(values, wasm.__wbindgen_malloc);
        len1 = WASM_VECTOR_LEN;
      } catch (e) {
        if (ptr1) {
          wasm.__wbindgen_free(ptr1, len1 * 8, 8);
        }
        if (ptr0) {
          wasm.__wbindgen_free(ptr0, len0 * 1, 1);
        }
        throw e;
      }
      const ret = wasm.command_set(ptr0, len0, val3, ptr1, len1);
      deferred4_0 = ret[0];
      deferred4_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred4_0, deferred4_1, 1);
    }
  }
  function comment_in_pawns(comment, unit) {
    let deferred3_0;
    let deferred3_1;
    try {
      const val2 = +unit;
      const ptr0 = passArray8ToWasm0(comment, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.comment_in_pawns(ptr0, len0, val2);
      deferred3_0 = ret[0];
      deferred3_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
    }
  }
  function comment_singles(comment) {
    let deferred2_0;
    let deferred2_1;
    try {
      const ptr0 = passArray8ToWasm0(comment, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.comment_singles(ptr0, len0);
      deferred2_0 = ret[0];
      deferred2_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
  function comments_stored_unit(comments) {
    const ptr0 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.comments_stored_unit(ptr0, len0);
    return ret;
  }
  function compat_describe(code, with_before) {
    const ret = wasm.compat_describe(code, with_before);
    return ret >>> 0;
  }
  function compat_fen() {
    const ret = wasm.compat_fen();
    return ret >>> 0;
  }
  function compat_find(from, to, promotion) {
    const ret = wasm.compat_find(from, to, promotion);
    return ret;
  }
  function compat_hash(passed, is_from_fen) {
    const ret = wasm.compat_hash(passed, is_from_fen);
    return BigInt.asUintN(64, ret);
  }
  function compat_lacks_material() {
    const ret = wasm.compat_lacks_material();
    return ret !== 0;
  }
  function compat_list(from, to, role, as_san) {
    const ret = wasm.compat_list(from, to, role, as_san);
    return ret >>> 0;
  }
  function compat_names_chess960(length) {
    const ret = wasm.compat_names_chess960(length);
    return ret === 16777215 ? void 0 : ret !== 0;
  }
  function compat_play(code) {
    const ret = wasm.compat_play(code);
    return ret;
  }
  function compat_put(square2, color2, role) {
    wasm.compat_put(square2, color2, role);
  }
  function compat_read_fen(length, chess960) {
    wasm.compat_read_fen(length, isLikeNone(chess960) ? 16777215 : chess960 ? 1 : 0);
  }
  function compat_repeats() {
    const ret = wasm.compat_repeats();
    return ret !== 0;
  }
  function compat_set_rights(rights) {
    wasm.compat_set_rights(rights);
  }
  function compat_status() {
    const ret = wasm.compat_status();
    return ret >>> 0;
  }
  function compat_take_back(code) {
    wasm.compat_take_back(code);
  }
  function diagram(flipped) {
    const ret = wasm.diagram(flipped);
    return ret >>> 0;
  }
  function divide(depth) {
    const ret = wasm.divide(depth);
    let v1;
    if (ret[0] !== 0) {
      v1 = getStringFromWasm0(ret[0], ret[1]);
      wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    }
    return v1;
  }
  function drop_squares(code) {
    const ret = wasm.drop_squares(code);
    return ret >>> 0;
  }
  function en_passant() {
    const ret = wasm.en_passant();
    return ret >>> 0;
  }
  function ending2(repetitions2, claim_draw, dead_position, out_of_time, resigned, nodes) {
    const ret = wasm.ending(repetitions2, claim_draw, dead_position, out_of_time, resigned, nodes);
    return ret === Number.MAX_SAFE_INTEGER ? void 0 : ret;
  }
  function epd_operations(length, rules_index, variant) {
    const ret = wasm.epd_operations(length, rules_index, variant);
    let v1;
    if (ret[0] !== 0) {
      v1 = getStringFromWasm0(ret[0], ret[1]);
      wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    }
    return v1;
  }
  function evaluation_get(comments, unit) {
    let deferred3_0;
    let deferred3_1;
    try {
      const val2 = +unit;
      const ptr0 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.evaluation_get(ptr0, len0, val2);
      deferred3_0 = ret[0];
      deferred3_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
    }
  }
  function explain_code(code) {
    let deferred1_0;
    let deferred1_1;
    try {
      const ret = wasm.explain_code(code);
      deferred1_0 = ret[0];
      deferred1_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
    }
  }
  function explain_squares(from, to, promotion) {
    let deferred1_0;
    let deferred1_1;
    try {
      const ret = wasm.explain_squares(from, to, promotion);
      deferred1_0 = ret[0];
      deferred1_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
    }
  }
  function explain_text(length, language) {
    let deferred1_0;
    let deferred1_1;
    try {
      const ret = wasm.explain_text(length, language);
      deferred1_0 = ret[0];
      deferred1_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
    }
  }
  function fen(style) {
    const ret = wasm.fen(style);
    return ret >>> 0;
  }
  function find_code(code, allow_null) {
    const ret = wasm.find_code(code, allow_null);
    return ret;
  }
  function find_squares(from, to, promotion) {
    const ret = wasm.find_squares(from, to, promotion);
    return ret;
  }
  function find_text(length, allow_null, language) {
    const ret = wasm.find_text(length, allow_null, language);
    return ret;
  }
  function gives_check(code) {
    const ret = wasm.gives_check(code);
    return ret;
  }
  function has_mating_material(color2) {
    const ret = wasm.has_mating_material(color2);
    return ret !== 0;
  }
  function inspect_fen(length, rules_index, variant) {
    let deferred1_0;
    let deferred1_1;
    try {
      const ret = wasm.inspect_fen(length, rules_index, variant);
      deferred1_0 = ret[0];
      deferred1_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
    }
  }
  function is_check() {
    const ret = wasm.is_check();
    return ret !== 0;
  }
  function is_checkmate() {
    const ret = wasm.is_checkmate();
    return ret !== 0;
  }
  function is_dead() {
    const ret = wasm.is_dead();
    return ret !== 0;
  }
  function is_insufficient_material() {
    const ret = wasm.is_insufficient_material();
    return ret !== 0;
  }
  function is_promotion(from, to) {
    const ret = wasm.is_promotion(from, to);
    return ret !== 0;
  }
  function is_simd() {
    const ret = wasm.is_simd();
    return ret !== 0;
  }
  function is_stalemate() {
    const ret = wasm.is_stalemate();
    return ret !== 0;
  }
  function legal_moves() {
    const ret = wasm.legal_moves();
    return ret >>> 0;
  }
  function load3() {
    wasm.load();
  }
  function make(code, allow_null) {
    const ret = wasm.make(code, allow_null);
    return ret;
  }
  function move_squares(code) {
    wasm.move_squares(code);
  }
  function moves_address() {
    const ret = wasm.moves_address();
    return ret >>> 0;
  }
  function outcome2(repetitions2, claim_draw, dead_position) {
    const ret = wasm.outcome(repetitions2, claim_draw, dead_position);
    return ret;
  }
  function perft(depth, bulk) {
    const ret = wasm.perft(depth, bulk);
    return ret[0] === 0 ? void 0 : ret[1];
  }
  function pgn_aim() {
    wasm.pgn_aim();
  }
  function pgn_close(handle) {
    const ret = wasm.pgn_close(handle);
    var v1 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    return v1;
  }
  function pgn_feed(handle, chunk, is_text) {
    const val2 = +handle;
    const val3 = +is_text;
    const ptr0 = passArray8ToWasm0(chunk, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.pgn_feed(val2, ptr0, len0, val3);
    var v4 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    return v4;
  }
  function pgn_find(moves) {
    const ptr0 = passArray16ToWasm0(moves, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.pgn_find(ptr0, len0);
    return ret === Number.MAX_SAFE_INTEGER ? void 0 : ret;
  }
  function pgn_keys(moves) {
    const ptr0 = passArray16ToWasm0(moves, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.pgn_keys(ptr0, len0);
    let v2;
    if (ret[0] !== 0) {
      v2 = getArrayU64FromWasm0(ret[0], ret[1]).slice();
      wasm.__wbindgen_free(ret[0], ret[1] * 8, 8);
    }
    return v2;
  }
  function pgn_open(tags_only, language, encoding, limits, searches) {
    const val2 = +tags_only;
    const val3 = +language;
    const val4 = +encoding;
    const val5 = +searches;
    const ptr0 = passArray32ToWasm0(limits, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.pgn_open(val2, val3, val4, ptr0, len0, val5);
    return ret >>> 0;
  }
  function pgn_time_control(length) {
    const ret = wasm.pgn_time_control(length);
    let v1;
    if (ret[0] !== 0) {
      v1 = getArrayF64FromWasm0(ret[0], ret[1]).slice();
      wasm.__wbindgen_free(ret[0], ret[1] * 8, 8);
    }
    return v1;
  }
  function pgn_unfold(tape, comments) {
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passArray16ToWasm0(tape, wasm.__wbindgen_malloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 2, 2);
      }
      throw e;
    }
    const ret = wasm.pgn_unfold(ptr0, len0, ptr1, len1);
    var v3 = getArrayU32FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
    return v3;
  }
  function pgn_write(tags, tape, comments, settings) {
    let ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3;
    try {
      ptr0 = passArray8ToWasm0(tags, wasm.__wbindgen_malloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passArray16ToWasm0(tape, wasm.__wbindgen_malloc);
      len1 = WASM_VECTOR_LEN;
      ptr2 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
      len2 = WASM_VECTOR_LEN;
      ptr3 = passArray32ToWasm0(settings, wasm.__wbindgen_malloc);
      len3 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr3) {
        wasm.__wbindgen_free(ptr3, len3 * 4, 4);
      }
      if (ptr2) {
        wasm.__wbindgen_free(ptr2, len2 * 1, 1);
      }
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 2, 2);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    const ret = wasm.pgn_write(ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3);
    let v5;
    if (ret[0] !== 0) {
      v5 = getStringFromWasm0(ret[0], ret[1]);
      wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    }
    return v5;
  }
  function pin(color2, index) {
    const ret = wasm.pin(color2, index);
    return ret >>> 0;
  }
  function polyglot_key() {
    const ret = wasm.polyglot_key();
    return BigInt.asUintN(64, ret);
  }
  function premove_targets(from) {
    const ret = wasm.premove_targets(from);
    return ret >>> 0;
  }
  function read_fen(length, rules_index, strict) {
    const ret = wasm.read_fen(length, rules_index, strict);
    return ret !== 0;
  }
  function read_setup(turn, en_passant2, halfmoves, fullmoves, chess960, strict) {
    const ret = wasm.read_setup(turn, en_passant2, halfmoves, fullmoves, chess960, strict);
    return ret !== 0;
  }
  function read_start(white, black) {
    wasm.read_start(white, black);
  }
  function repetitions(history) {
    const ptr0 = passArray32ToWasm0(history, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.repetitions(ptr0, len0);
    return ret >>> 0;
  }
  function san(code, language) {
    const ret = wasm.san(code, language);
    return ret >>> 0;
  }
  function san_line(codes, language) {
    let deferred3_0;
    let deferred3_1;
    try {
      const val2 = +language;
      const ptr0 = passArray16ToWasm0(codes, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.san_line(ptr0, len0, val2);
      deferred3_0 = ret[0];
      deferred3_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
    }
  }
  function save() {
    wasm.save();
  }
  function setup_fen(turn, en_passant2, halfmoves, fullmoves, chess960) {
    const ret = wasm.setup_fen(turn, en_passant2, halfmoves, fullmoves, chess960);
    return ret >>> 0;
  }
  function shapes_get(comments, kind) {
    const val2 = +kind;
    const ptr0 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.shapes_get(ptr0, len0, val2);
    var v3 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    return v3;
  }
  function shared_constants() {
    let deferred1_0;
    let deferred1_1;
    try {
      const ret = wasm.shared_constants();
      deferred1_0 = ret[0];
      deferred1_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
    }
  }
  function snapshot_address() {
    const ret = wasm.snapshot_address();
    return ret >>> 0;
  }
  function spell_naming(naming) {
    const ret = wasm.spell_naming(naming);
    return ret >>> 0;
  }
  function take_error() {
    let deferred1_0;
    let deferred1_1;
    try {
      const ret = wasm.take_error();
      deferred1_0 = ret[0];
      deferred1_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
    }
  }
  function text_get(comments) {
    let deferred2_0;
    let deferred2_1;
    try {
      const ptr0 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.text_get(ptr0, len0);
      deferred2_0 = ret[0];
      deferred2_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
  function text_set(comments, words) {
    let deferred3_0;
    let deferred3_1;
    try {
      let ptr0, len0, ptr1, len1;
      try {
        ptr0 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
        len0 = WASM_VECTOR_LEN;
        ptr1 = passArray8ToWasm0(words, wasm.__wbindgen_malloc);
        len1 = WASM_VECTOR_LEN;
      } catch (e) {
        if (ptr1) {
          wasm.__wbindgen_free(ptr1, len1 * 1, 1);
        }
        if (ptr0) {
          wasm.__wbindgen_free(ptr0, len0 * 1, 1);
        }
        throw e;
      }
      const ret = wasm.text_set(ptr0, len0, ptr1, len1);
      deferred3_0 = ret[0];
      deferred3_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
    }
  }
  function time_get(length, kind) {
    const ret = wasm.time_get(length, kind);
    return ret;
  }
  function uci(code, chess960) {
    const ret = wasm.uci(code, chess960);
    return ret >>> 0;
  }
  function uci_position(codes) {
    let deferred2_0;
    let deferred2_1;
    try {
      const ptr0 = passArray16ToWasm0(codes, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.uci_position(ptr0, len0);
      deferred2_0 = ret[0];
      deferred2_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
  function unmake(first, second) {
    wasm.unmake(first, second);
  }
  function __wbg_get_imports() {
    const import0 = {
      __proto__: null,
      __wbindgen_init_externref_table: function() {
        const table = wasm.__wbindgen_externrefs;
        table.set(0, void 0);
        table.set(1024, void 0);
        table.set(1025, null);
        table.set(1026, true);
        table.set(1027, false);
      }
    };
    return {
      __proto__: null,
      "./core_bg.js": import0
    };
  }
  function getArrayF64FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getFloat64ArrayMemory0().subarray(ptr / 8, ptr / 8 + len);
  }
  function getArrayU32FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getUint32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
  }
  function getArrayU64FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getBigUint64ArrayMemory0().subarray(ptr / 8, ptr / 8 + len);
  }
  function getArrayU8FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
  }
  var cachedBigUint64ArrayMemory0 = null;
  function getBigUint64ArrayMemory0() {
    if (cachedBigUint64ArrayMemory0 === null || cachedBigUint64ArrayMemory0.byteLength === 0) {
      cachedBigUint64ArrayMemory0 = new BigUint64Array(wasm.memory.buffer);
    }
    return cachedBigUint64ArrayMemory0;
  }
  var cachedFloat64ArrayMemory0 = null;
  function getFloat64ArrayMemory0() {
    if (cachedFloat64ArrayMemory0 === null || cachedFloat64ArrayMemory0.byteLength === 0) {
      cachedFloat64ArrayMemory0 = new Float64Array(wasm.memory.buffer);
    }
    return cachedFloat64ArrayMemory0;
  }
  function getStringFromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
  }
  var cachedUint16ArrayMemory0 = null;
  function getUint16ArrayMemory0() {
    if (cachedUint16ArrayMemory0 === null || cachedUint16ArrayMemory0.byteLength === 0) {
      cachedUint16ArrayMemory0 = new Uint16Array(wasm.memory.buffer);
    }
    return cachedUint16ArrayMemory0;
  }
  var cachedUint32ArrayMemory0 = null;
  function getUint32ArrayMemory0() {
    if (cachedUint32ArrayMemory0 === null || cachedUint32ArrayMemory0.byteLength === 0) {
      cachedUint32ArrayMemory0 = new Uint32Array(wasm.memory.buffer);
    }
    return cachedUint32ArrayMemory0;
  }
  var cachedUint8ArrayMemory0 = null;
  function getUint8ArrayMemory0() {
    if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
      cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
    }
    return cachedUint8ArrayMemory0;
  }
  function isLikeNone(x) {
    return x === void 0 || x === null;
  }
  function passArray16ToWasm0(arg, malloc) {
    const ptr = malloc(arg.length * 2, 2) >>> 0;
    getUint16ArrayMemory0().set(arg, ptr / 2);
    WASM_VECTOR_LEN = arg.length;
    return ptr;
  }
  function passArray32ToWasm0(arg, malloc) {
    const ptr = malloc(arg.length * 4, 4) >>> 0;
    getUint32ArrayMemory0().set(arg, ptr / 4);
    WASM_VECTOR_LEN = arg.length;
    return ptr;
  }
  function passArray8ToWasm0(arg, malloc) {
    const ptr = malloc(arg.length * 1, 1) >>> 0;
    getUint8ArrayMemory0().set(arg, ptr / 1);
    WASM_VECTOR_LEN = arg.length;
    return ptr;
  }
  function passArrayF64ToWasm0(arg, malloc) {
    const ptr = malloc(arg.length * 8, 8) >>> 0;
    getFloat64ArrayMemory0().set(arg, ptr / 8);
    WASM_VECTOR_LEN = arg.length;
    return ptr;
  }
  var cachedTextDecoder = new TextDecoder2("utf-8", { ignoreBOM: true });
  cachedTextDecoder.decode();
  const MAX_SAFARI_DECODE_BYTES = 2146435072;
  var numBytesDecoded = 0;
  function decodeText(bytes) {
    numBytesDecoded += bytes.length;
    if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
      cachedTextDecoder = new TextDecoder2("utf-8", { ignoreBOM: true });
      cachedTextDecoder.decode();
      numBytesDecoded = bytes.length;
    }
    return cachedTextDecoder.decode(bytes);
  }
  var WASM_VECTOR_LEN = 0;
  var wasmModule2;
  var wasmInstance;
  var wasm;
  function __wbg_finalize_init(instance2, module) {
    wasmInstance = instance2;
    wasm = instance2.exports;
    wasmModule2 = module;
    cachedBigUint64ArrayMemory0 = null;
    cachedFloat64ArrayMemory0 = null;
    cachedUint16ArrayMemory0 = null;
    cachedUint32ArrayMemory0 = null;
    cachedUint8ArrayMemory0 = null;
    wasm.__wbindgen_start();
    return wasm;
  }
  function initSync(module) {
    if (wasm !== void 0) return wasm;
    if (module !== void 0) {
      if (Object.getPrototypeOf(module) === Object.prototype) {
        ({ module } = module);
      } else {
        console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
      }
    }
    const imports = __wbg_get_imports();
    if (false) {
      module = new WebAssembly.Module(module);
    }
    const instance2 = new WebAssembly.Instance(module, imports);
    return __wbg_finalize_init(instance2, module);
  }
  return {
    attackers,
    board_bytes,
    bytes_address,
    can_mate,
    captured: captured2,
    captures,
    checkers,
    command_set,
    comment_in_pawns,
    comment_singles,
    comments_stored_unit,
    compat_describe,
    compat_fen,
    compat_find,
    compat_hash,
    compat_lacks_material,
    compat_list,
    compat_names_chess960,
    compat_play,
    compat_put,
    compat_read_fen,
    compat_repeats,
    compat_set_rights,
    compat_status,
    compat_take_back,
    diagram,
    divide,
    drop_squares,
    en_passant,
    ending: ending2,
    epd_operations,
    evaluation_get,
    explain_code,
    explain_squares,
    explain_text,
    fen,
    find_code,
    find_squares,
    find_text,
    gives_check,
    has_mating_material,
    initSync,
    inspect_fen,
    is_check,
    is_checkmate,
    is_dead,
    is_insufficient_material,
    is_promotion,
    is_simd,
    is_stalemate,
    legal_moves,
    load: load3,
    make,
    move_squares,
    moves_address,
    outcome: outcome2,
    perft,
    pgn_aim,
    pgn_close,
    pgn_feed,
    pgn_find,
    pgn_keys,
    pgn_open,
    pgn_time_control,
    pgn_unfold,
    pgn_write,
    pin,
    polyglot_key,
    premove_targets,
    read_fen,
    read_setup,
    read_start,
    repetitions,
    san,
    san_line,
    save,
    setup_fen,
    shapes_get,
    shared_constants,
    snapshot_address,
    spell_naming,
    take_error,
    text_get,
    text_set,
    time_get,
    uci,
    uci_position,
    unmake
  };
}

// js/core/errors.ts
var ChessError = class extends Error {
  constructor(code, message, details) {
    super(message);
    for (const name of ["line", "column"]) Reflect.deleteProperty(this, name);
    Object.assign(this, details, { name: "ChessError", code });
  }
  /** The name, code, message and details as plain data. `JSON.stringify` calls it. */
  toJSON() {
    const { name, code, message, reason, candidates, field, rank, square: square2, line, column, token } = this;
    const details = Object.entries({
      reason,
      candidates: candidates?.slice(),
      field,
      rank,
      square: square2,
      line,
      column,
      token
    });
    return { name, code, message, ...Object.fromEntries(details.filter(([, value]) => value !== void 0)) };
  }
};
function parseError(json) {
  return fromData(JSON.parse(json));
}
function fromData({ code, message, ...details }) {
  return new ChessError(code, message, details);
}

// js/generated/constants.ts
const TEXT_CAPACITY = 4100;
const MAX_MOVES = 708;
const SNAPSHOT_BYTES = 56;
const SNAPSHOT_ROLE_PLANES = 0;
const SNAPSHOT_COLORS = 24;
const SNAPSHOT_PLIES = 40;
const SNAPSHOT_HALFMOVES = 44;
const SNAPSHOT_CASTLING = 46;
const SNAPSHOT_PASSED = 48;
const SNAPSHOT_TURN = 49;
const SNAPSHOT_CHESS960 = 50;
const SNAPSHOT_SPARE = 52;
const MAX_FULLMOVES = 999999999;
const MOVE_MASK = 32767;
const ROLES = ["p", "n", "b", "r", "q", "k"];
const COLORS = ["w", "b"];
const NULL_MOVE = 28672;
const REASONS = ["checkmate", "stalemate", "insufficient-material", "fivefold-repetition", "seventy-five-moves", "dead-position", "threefold-repetition", "fifty-moves", "timeout", "timeout-draw", "resignation", "resignation-draw", "variant-end"];
const NOBODY = 2;
const LANGUAGES = ["en", "cs", "da", "nl", "et", "fi", "fr", "de", "hu", "is", "it", "no", "pl", "pt", "ro", "ru", "es", "sv", "figurine"];
const DEFAULT_MATE_NODES = 1e5;
const DEFAULT_ENDING_NODES = 1e6;
const SETUP_BLACK = 8;
const SETUP_CASTLING = 16;
const COMPAT_NO_SQUARE = 64;
const COMPAT_NO_ROLE = 6;
const COMPAT_LONGEST_MOVE = 4096;
const COMPAT_SAN_SLOT = 8;
const COMPAT_MOVE_FACTS = 9;
const COMPAT_MOVE_FLAGS = ["n", "c", "b", "e", "np", "cp", "k", "q", "-"];
const COMPAT_IN_CHECK = 16;
const COMPAT_FIFTY_MOVES = 32;
const BATCH_FLAGS = ["only-moves", "chess960", "tags-only", "cut-short", "start-refused", "counts-pawns", "range"];
const TAPE_OPEN = 32768;
const TAPE_CLOSE = 32769;
const TAPE_COMMENT = 32770;
const TAPE_NAG = 33024;
const TAPE_TERMINATOR = 0;
const PGN_ENCODINGS = ["utf-16", "utf-8", "utf-16le", "utf-16be", "windows-1252"];
const PGN_LONGEST_GAME = 1073741824;
const COMMON_NAMINGS = 18432;
const COMMANDS = ["clk", "emt", "eval", "cal", "csl"];
const SHAPE_COLORS = ["green", "red", "yellow", "blue"];
const EVALUATION_UNITS = ["pawns", "centipawns"];
const NAG_SYMBOLS = ["", "!", "?", "!!", "??", "!?", "?!", "\u25A1", "\u25A1", "", "=", "=", "=", "\u221E", "\u2A72", "\u2A71", "\xB1", "\u2213", "+\u2212", "\u2212+", "+\u2212\u2212", "\u2212\u2212+", "\u2A00", "\u2A00", "", "", "\u25CB", "\u25CB", "", "", "", "", "\u27F3", "\u27F3", "", "", "\u2191", "\u2191", "", "", "\u2192", "\u2192", "", "", "=/\u221E", "=/\u221E", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "\u21C6", "\u21C6", "", "", "", "", "\u2A01", "\u2A01", "\u2206", "\u2207", "\u2313", "\u2264", "", "RR", "N", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "\u21D4", "\u21D7", "", "\u27EB", "\u27EA", "", "\u22A5", "", "", "", "", "", "", "", "", "", ""];

// virtual:#source
var source = entrySource;
const WAY_OUT = "Import 'quintessence-chess/scalar', or let init() from 'quintessence-chess/slim' pick a build.";

// js/load/compile.ts
const HEADER = [0, 97, 115, 109, 1, 0, 0, 0];
function supportsSimd() {
  requireWebAssembly();
  const sections = [1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  return WebAssembly.validate(new Uint8Array([...HEADER, ...sections]));
}
function requireWebAssembly() {
  if (typeof WebAssembly === "object") return;
  const message = "HermesInternal" in globalThis ? "quintessence-chess needs WebAssembly, which React Native's Hermes engine lacks. Run it in a WebView, or use chess.js in this app." : "quintessence-chess needs WebAssembly, which this engine lacks. Lockdown modes and --jitless turn it off: allow it, or use chess.js here.";
  throw new ChessError("wasm-blocked", message);
}
function requirePermission() {
  requireWebAssembly();
  try {
    new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(HEADER)));
  } catch (cause) {
    const advice = [
      "Add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy; an extension's is content_security_policy.extension_pages in its manifest.",
      "A content script is bound by the page's policy: run the library in the extension's service worker, and send it messages.",
      "In an edge runtime, import the .wasm file and pass it to init() from 'quintessence-chess/slim'."
    ];
    throw new ChessError("wasm-blocked", `A policy forbids WebAssembly here. ${advice.join(" ")}`, { cause });
  }
}
function simdError(cause) {
  return new ChessError("simd-unsupported", `This engine has no WebAssembly SIMD. ${WAY_OUT}`, { cause });
}
function compileError(cause, bytes) {
  if (HEADER.some((byte, index) => bytes[index] !== byte)) {
    const advice2 = "Check that the URL gives one of the package's .wasm files and not an HTML page. Before Vite 8, add the package to optimizeDeps.exclude.";
    return new ChessError("load-failed", `What init() got is not WebAssembly. ${advice2}`, { cause });
  }
  if (!supportsSimd()) return simdError(cause);
  const advice = "It needs a whole .wasm file of this package, and a current engine.";
  return new ChessError("load-failed", `The wasm module did not compile (${cause}). ${advice}`, { cause });
}
function compileSync(bytes) {
  requirePermission();
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    throw compileError(cause, bytes);
  }
}

// js/load/files.ts
function fileSystem() {
  return globalThis.process?.getBuiltinModule?.("node:fs");
}

// js/load/printable.ts
const FIRST = 40;
const DIGITS = 87;
const SINGLES = 85;
function fromPrintable(text2) {
  const bytes = new Uint8Array(text2.length);
  let length = 0;
  for (let index = 0; index < text2.length; index++) {
    const digit = text2.charCodeAt(index) - FIRST;
    bytes[length++] = digit < SINGLES ? digit : SINGLES + (digit - SINGLES) * DIGITS + text2.charCodeAt(++index) - FIRST;
  }
  return bytes.subarray(0, length);
}

// js/load/module.ts
function wasmModule() {
  const { compiled: compiled2, embedded, base64, scalarUrl } = source;
  if (compiled2) return compiled2;
  if (embedded) return compileSync(fromPrintable(embedded));
  if (base64) return compileSync(supportsSimd() ? Buffer.from(base64(), "base64") : fromDisk(scalarUrl));
  throw new ChessError(
    "not-initialized",
    "This entry carries no wasm. Call 'await init()' before anything else."
  );
}
function fromDisk(url) {
  try {
    return fileSystem().readFileSync(url());
  } catch (cause) {
    throw simdError(cause);
  }
}

// js/load/utf8.ts
var standInDecoder = {
  decode(bytes) {
    let escaped = "";
    for (const byte of bytes) escaped += `%${(256 + byte).toString(16).slice(1)}`;
    return decodeURIComponent(escaped);
  }
};
var standInEncoder = {
  encodeInto(text2, target) {
    let written = 0;
    for (const character of text2) {
      const bytes = unescape(encodeURIComponent(character.replace(/^[\ud800-\udfff]$/, "\uFFFD")));
      if (written + bytes.length > target.length) break;
      for (const byte of bytes) target[written++] = byte.charCodeAt(0);
    }
    return { written };
  }
};
var decoder;
var encoder;
var bytesLeft = 0;
function decode(bytes) {
  bytesLeft -= bytes.length;
  if (!decoder || bytesLeft < 0) {
    decoder = typeof TextDecoder === "function" ? new TextDecoder("utf-8", { ignoreBOM: true }) : standInDecoder;
    bytesLeft = 1e9;
  }
  return decoder.decode(bytes);
}
var Decoder = class {
  decode(bytes) {
    return bytes ? decode(bytes) : "";
  }
};
function encodeInto(text2, target) {
  encoder ?? (encoder = typeof TextEncoder === "function" ? new TextEncoder() : standInEncoder);
  return encoder.encodeInto(text2, target).written;
}

// js/load/instance.ts
const SNAPSHOT_WORDS = (false ? SNAPSHOT_BYTES + SNAPSHOT_VARIANT_BYTES : SNAPSHOT_BYTES) / 4;
var Instance = class {
  constructor(module) {
    /** The snapshot that the working position was loaded from, and is saved to. */
    this.loaded = void 0;
    /** The first bytes of the buffer, by length. Making a view takes as long as decoding it. */
    this.prefixes = [];
    /** Up to this length a loop beats the encoder, whose call is cheaper in Node than in a browser. */
    this.longestLoop = "process" in globalThis ? 16 : 100;
    const { initSync, ...calls } = createBindings(Decoder);
    const exports = initSync({ module });
    if (!Object.keys(calls).every((name) => name in exports)) throw new Error("it lacks this entry's exports");
    this.memory = exports.memory;
    this.addresses = [calls.snapshot_address(), calls.moves_address(), calls.bytes_address()];
    const byName = calls;
    for (const name of Object.keys(byName)) byName[name] = this.guarded(byName[name]);
    this.calls = calls;
    this.renewViews();
  }
  renewViews() {
    const { buffer } = this.memory;
    this.snapshot = new Int32Array(buffer, this.addresses[0], SNAPSHOT_WORDS);
    this.moves = new Uint16Array(buffer, this.addresses[1], MAX_MOVES);
    this.bytes = new Uint8Array(buffer, this.addresses[2], TEXT_CAPACITY);
    this.prefixes = [];
  }
  guarded(call) {
    return (a, b, c, d, e, f) => {
      try {
        const result = call(a, b, c, d, e, f);
        if (this.bytes.length === 0) this.renewViews();
        return result;
      } catch (cause) {
        throw this.abandon(cause);
      }
    };
  }
  /** A call that ends early leaves the wasm stack and the working position in doubt. */
  abandon(cause) {
    if (current === this) current = void 0;
    if (!(cause instanceof WebAssembly.RuntimeError)) return cause;
    const message = `The wasm module stopped (${cause.message}). Nothing was changed, and it restarts on the next call.`;
    return new ChessError("internal", message, { cause });
  }
  /** The result of an export that can fail. If it gave none, its error is thrown. */
  answer(result) {
    if (result === void 0 || result === false) throw parseError(this.calls.take_error());
    return result;
  }
  /** Puts text in the buffer, cut if it is too long, and returns its length in bytes. */
  write(text2) {
    const { bytes } = this;
    const { length } = text2;
    if (length > this.longestLoop) return encodeInto(text2, bytes);
    for (let index = 0; index < length; index++) {
      const unit = text2.charCodeAt(index);
      if (unit > 127) return encodeInto(text2, bytes);
      bytes[index] = unit;
    }
    return length;
  }
  /** A view of the first bytes of the buffer. */
  prefix(length) {
    var _a;
    return (_a = this.prefixes)[length] ?? (_a[length] = this.bytes.subarray(0, length));
  }
  /** The ASCII text that a call left in the buffer. */
  read(length) {
    const { bytes: b } = this;
    if (length === 4) return String.fromCharCode(b[0], b[1], b[2], b[3]);
    if (length > 8) return decode(this.prefix(length));
    return String.fromCharCode(b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7]).slice(0, length);
  }
};
var current;
var compiled;
function instance() {
  return current ?? start(compiled ?? (compiled = wasmModule()));
}
function start(module) {
  current = new Instance(module);
  compiled = module;
  return current;
}
function isStarted() {
  return compiled !== void 0;
}

// js/core/backend.ts
function backend() {
  return instance().calls.is_simd() ? "simd128" : "scalar";
}

// js/core/arguments.ts
const NO_OPTIONS = {};
function shown(value) {
  if (typeof value === "string") return `'${value.length > 40 ? `${value.slice(0, 40)}...` : value}'`;
  if (Array.isArray(value)) return "an array";
  if (value === null || value === void 0 || typeof value === "number" || typeof value === "boolean") {
    return String(value);
  }
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}
function refusal(name, expected, value, type) {
  const message = `${name} must be ${expected}, not ${shown(value)}`;
  return typeof value === type ? new ChessError("invalid-argument", message) : new TypeError(message);
}
function leftOut(what) {
  return new ChessError("invalid-argument", `${what} needs the main entry, 'quintessence-chess'`);
}
function text(value, name) {
  if (typeof value !== "string") throw refusal(name, "a string", value);
  return value;
}
function record(value, name) {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw refusal(name, "an object", value);
  return value;
}
function list(value, name) {
  if (!Array.isArray(value)) throw refusal(name, "an array", value);
  return value;
}
function options(value) {
  return value === void 0 ? NO_OPTIONS : record(value, "options");
}
function flag(value, name) {
  if (value !== void 0 && typeof value !== "boolean") throw refusal(name, "true or false", value);
  return value;
}
function integer(value, name, least, most) {
  if (Number.isInteger(value) && value >= least && value <= most)
    return value;
  throw refusal(name, `a whole number from ${least} to ${most}`, value, "number");
}
function count(value, name, least) {
  if (Number.isInteger(value) && value >= least) return Math.min(value, 2 ** 32 - 1);
  throw refusal(name, `a whole number, ${least} or more`, value, "number");
}
function choice(value, name, choices) {
  const index = choices.indexOf(value);
  if (index < 0) throw refusal(name, `one of ${choices.map(shown).join(", ")}`, value, "string");
  return index;
}
function findSquare(name) {
  const file = name.charCodeAt(0) - 97;
  const rank = name.charCodeAt(1) - 49;
  return name.length === 2 && (file | rank) >>> 3 === 0 ? rank * 8 + file : -1;
}
function square(value, name = "square") {
  const index = typeof value === "string" ? findSquare(value) : -1;
  if (index < 0) throw refusal(name, "a square from 'a1' to 'h8'", value, "string");
  return index;
}
function color(value, name = "color") {
  return value === "w" ? 0 : value === "b" ? 1 : choice(value, name, COLORS);
}
function typedArray(value, name, type) {
  if (value instanceof type) return;
  if (ArrayBuffer.isView(value) && value[Symbol.toStringTag] === type.name) return;
  throw refusal(name, `a ${type.name}`, value);
}

// js/core/codes.ts
const NULL_MOVE2 = NULL_MOVE;
const MAX_MOVES2 = MAX_MOVES;
const SQUARE_NAMES = /* @__PURE__ */ Array.from(
  { length: 64 },
  (_, index) => `${"abcdefgh"[index & 7]}${(index >> 3) + 1}`
);
function checkedCode(move) {
  return integer(move, "A move code", 0, NULL_MOVE2);
}
function moveFrom(move) {
  return SQUARE_NAMES[checkedCode(move) & 63];
}
function moveTo(move) {
  return SQUARE_NAMES[checkedCode(move) >> 6 & 63];
}
function movePromotion(move) {
  const kind = checkedCode(move) >> 12;
  if (false) return void 0;
  if (false) return "k";
  return kind >= 1 && kind <= 4 ? ROLES[kind] : void 0;
}

// js/core/endings.ts
const SEVENTY_FIVE_MOVES = 150;
function boardArguments(track, { claimDraw, deadPosition }) {
  const isClaimed = flag(claimDraw, "claimDraw") === true;
  const judgesDead = flag(deadPosition, "deadPosition") !== false;
  return [track.repetitions(SEVENTY_FIVE_MOVES), isClaimed, judgesDead];
}
function unpackOutcome(packed) {
  if (packed < 0) return void 0;
  const winner = packed & 3;
  return { winner: winner === NOBODY ? null : COLORS[winner], reason: REASONS[packed >> 2] };
}
function outcome(track, options2) {
  const judged = boardArguments(track, options2);
  return unpackOutcome(track.enter().calls.outcome(...judged));
}
function resultOf(outcome2) {
  if (outcome2 === void 0) return "*";
  const { winner } = record(outcome2, "An outcome");
  return winner === null ? "1/2-1/2" : color(winner, "winner") === 0 ? "1-0" : "0-1";
}

// js/core/holder.ts
function hold(holder, state) {
  holder._state = () => state;
  holder._version = 0;
}
function stateOf(holder) {
  return holder._state(holder._version);
}
function stateToChange(holder, refusal2) {
  const version = holder._version;
  try {
    holder._version = version;
  } catch {
    throw new TypeError(refusal2);
  }
  return holder._state(version);
}
function changed(holder) {
  holder._version++;
}

// js/core/languages.ts
const ENGLISH = 0;
function readSan(wasm, length, language) {
  return language === ENGLISH ? wasm.read(length) : decode(wasm.bytes.subarray(0, length));
}

// js/core/variants.ts
function needsVariants(what) {
  throw new ChessError("unsupported-variant", `${what} needs 'quintessence-chess/variants'`);
}
function variantIndex(variant) {
  if (variant === void 0 || variant === "standard") return 0;
  return false ? choice(variant, "variant", VARIANTS) : needsVariants(`The variant ${shown(variant)}`);
}
function refuseVariantOption(options2, source2) {
  if (variantIndex(options2.variant) === 0) return;
  throw new ChessError("invalid-argument", `The variant comes from ${source2}, and not from an option`);
}

// js/core/move-input.ts
const NO_PROMOTION = 6;
function isCode(move) {
  return (move | 0) === move && move >= 0 && move <= NULL_MOVE2;
}
function plainMove(move) {
  if (typeof move === "number" || typeof move === "string") return move;
  if (typeof move !== "object" || move === null || Array.isArray(move)) {
    throw refusal("A move", "a move code, a string or { from, to }", move);
  }
  const { from, to, promotion, drop } = move;
  if (drop) return false ? plainDrop(text(drop, "drop"), text(to, "to")) : needsVariants("A drop");
  text(from, "from");
  text(to, "to");
  if (promotion === void 0 || promotion === null || !text(promotion, "promotion")) return { from, to };
  return { from, to, promotion };
}
function squareArguments({ from, to, promotion }) {
  const role = promotion ? ROLES.indexOf(promotion.toLowerCase()) : NO_PROMOTION;
  return [findSquare(from), findSquare(to), role];
}
function findMove(wasm, move, allowNull, language = ENGLISH) {
  if (typeof move === "string") return wasm.calls.find_text(wasm.write(move), allowNull, language);
  if (typeof move === "number") return isCode(move) ? wasm.calls.find_code(move, allowNull) : -1;
  const [from, to, role] = squareArguments(move);
  return (from | to | role) < 0 ? -1 : wasm.calls.find_squares(from, to, role);
}
function moveError(wasm, move, language = ENGLISH) {
  const unreadable = (part, what) => new ChessError("unreadable-move", `Unreadable move: ${shown(part)} is not a ${what}`);
  if (typeof move === "string") return parseError(wasm.calls.explain_text(wasm.write(move), language));
  if (typeof move === "number") {
    return isCode(move) ? parseError(wasm.calls.explain_code(move)) : unreadable(move, "move code");
  }
  const [from, to, role] = squareArguments(move);
  if (from < 0 || to < 0) return unreadable(from < 0 ? move.from : move.to, "square");
  if (role < 0) return unreadable(move.promotion, "piece letter");
  return parseError(wasm.calls.explain_squares(from, to, role));
}

// js/core/snapshot.ts
function copyWords(source2, target) {
  for (let word = 0; word < SNAPSHOT_WORDS; word++) target[word] = source2[word];
}
function bitsAt(snapshot, offset) {
  return snapshot[offset >> 2] >>> (offset & 3) * 8;
}
function isIn(snapshot, offset, set, square2) {
  return snapshot[(offset >> 2) + 2 * set + (square2 >> 5)] >> (square2 & 31) & 1;
}
function turnOf(snapshot) {
  return bitsAt(snapshot, SNAPSHOT_TURN) & 1;
}
function isChess960(snapshot) {
  return (bitsAt(snapshot, SNAPSHOT_CHESS960) & 1) === 1;
}
function halfmovesOf(snapshot) {
  return bitsAt(snapshot, SNAPSHOT_HALFMOVES) & 65535;
}
function fullmovesOf(snapshot) {
  return Math.min((bitsAt(snapshot, SNAPSHOT_PLIES) >>> 1) + 1, MAX_FULLMOVES);
}
function castlingFiles(snapshot, color2) {
  return bitsAt(snapshot, SNAPSHOT_CASTLING + color2) & 255;
}
function passedFile(snapshot) {
  return 31 - Math.clz32(bitsAt(snapshot, SNAPSHOT_PASSED) & 255);
}
function colorOn(snapshot, square2) {
  return isIn(snapshot, SNAPSHOT_COLORS, 0, square2) + 2 * isIn(snapshot, SNAPSHOT_COLORS, 1, square2) - 1;
}
function roleOn(snapshot, square2) {
  return isIn(snapshot, SNAPSHOT_ROLE_PLANES, 0, square2) + 2 * isIn(snapshot, SNAPSHOT_ROLE_PLANES, 1, square2) + 4 * isIn(snapshot, SNAPSHOT_ROLE_PLANES, 2, square2);
}
function piecesIn(snapshot, half, color2, role) {
  const planes = (SNAPSHOT_ROLE_PLANES >> 2) + half;
  return snapshot[(SNAPSHOT_COLORS >> 2) + 2 * color2 + half] & (role & 1 ? snapshot[planes] : ~snapshot[planes]) & (role & 2 ? snapshot[planes + 2] : ~snapshot[planes + 2]) & (role & 4 ? snapshot[planes + 4] : ~snapshot[planes + 4]);
}

// js/core/track.ts
const STALE = SNAPSHOT_SPARE / 4;
const SECOND_WORD = STALE;
const THIRD_WORD = SNAPSHOT_BYTES / 4;
const ENTRY_WORDS = false ? 4 : 2;
const SEGMENT_WORDS = 4096;
function takeSnapshot(wasm) {
  return new Int32Array(wasm.snapshot);
}
var usualStart;
function startSnapshot() {
  if (!usualStart) {
    const wasm = instance();
    wasm.calls.read_start(960, 960);
    usualStart = takeSnapshot(wasm);
  }
  return usualStart;
}
var Track = class Track {
  constructor(start2) {
    /** The number of moves made. */
    this.length = 0;
    /** The older moves, which clones may share. */
    this.shared = void 0;
    /** An entry for each move since. Words past `used` are left in place, so that a search allocates nothing. */
    this.recent = [];
    this.used = 0;
    this.start = start2;
    this.cell = start2;
  }
  /** Makes this track's position the working one. That holds until another track enters. */
  enter() {
    const wasm = instance();
    if (wasm.loaded !== this.cell) this.load(wasm);
    return wasm;
  }
  load(wasm) {
    const { cell } = this;
    load(wasm, cell[STALE] ? this.start : cell);
    if (cell[STALE]) for (const move of this.moves()) wasm.calls.make(move, true);
    wasm.loaded = cell;
  }
  /** The current position, to be read at once: the next move changes it. */
  current() {
    const { cell } = this;
    if (cell[STALE]) settle(this.enter(), cell);
    return cell;
  }
  /** A copy of the current position. */
  snapshot() {
    return new Int32Array(this.current());
  }
  /** 0 if White is to move, or 1. It is quicker than a look at `current()` after a move. */
  turn() {
    return turnOf(this.start) + this.length & 1;
  }
  /** Plays the move if it is legal. The code must be in range. */
  push(move, allowNull) {
    const wasm = this.enter();
    if (this.cell === this.start) wasm.loaded = this.cell = new Int32Array(this.start);
    const first = wasm.calls.make(move, allowNull);
    if (first < 0) return false;
    const { recent, used: used2 } = this;
    recent[used2] = first;
    recent[used2 + 1] = wasm.snapshot[SECOND_WORD];
    if (false) {
      recent[used2 + 2] = wasm.snapshot[THIRD_WORD];
      recent[used2 + 3] = wasm.snapshot[THIRD_WORD + 1];
    }
    this.used = used2 + ENTRY_WORDS;
    this.length++;
    this.cell[STALE] = 1;
    if (used2 >= SEGMENT_WORDS) this.share();
    return true;
  }
  /** Takes back the last move. */
  pop() {
    if (this.used === 0 && !this.unshareLast()) return void 0;
    const { recent } = this;
    const last = this.used - ENTRY_WORDS;
    const first = recent[last];
    const wasm = this.enter();
    if (false) {
      wasm.snapshot[THIRD_WORD] = recent[last + 2];
      wasm.snapshot[THIRD_WORD + 1] = recent[last + 3];
    }
    wasm.calls.unmake(first, recent[last + 1]);
    this.used = last;
    this.length--;
    this.cell[STALE] = 1;
    return first & MOVE_MASK;
  }
  /** Makes the last of the shared moves the only recent one, and returns whether there was any. */
  unshareLast() {
    const { recent, shared } = this;
    if (!shared) return false;
    const { words, used: used2, previous } = shared;
    const last = used2 - ENTRY_WORDS;
    for (let word = 0; word < ENTRY_WORDS; word++) recent[word] = words[last + word];
    this.used = ENTRY_WORDS;
    this.shared = last > 0 ? { words, used: last, previous } : previous;
    return true;
  }
  /** Makes the recent moves shared ones, and returns all. Each move is copied once. */
  share() {
    const { recent, used: used2 } = this;
    if (used2 > 0) this.shared = { words: recent.slice(0, used2), used: used2, previous: this.shared };
    this.used = 0;
    return this.shared;
  }
  /** Visits the last `count` entries, latest first, each by where it starts in its words. */
  lookBack(count2, visit) {
    let segment = { words: this.recent, used: this.used, previous: this.shared };
    for (let age = 0; segment && age < count2; segment = segment.previous) {
      const { words } = segment;
      for (let end = segment.used; end > 0 && age < count2; end -= ENTRY_WORDS)
        visit(words, end - ENTRY_WORDS, age++);
    }
  }
  /** The moves made, oldest first. */
  moves() {
    const { length } = this;
    const moves = new Array(length);
    this.lookBack(
      length,
      (words, start2, age) => moves[length - 1 - age] = words[start2] & MOVE_MASK
    );
    return moves;
  }
  /** Its cost does not grow with the history. */
  clone() {
    const clone = new Track(this.start);
    if (this.length > 0) {
      clone.cell = this.snapshot();
      clone.shared = this.share();
      clone.length = this.length;
    }
    return clone;
  }
  /** How often the current position has stood, looking back at most `plies`, or as far as a variant needs. */
  repetitions(plies = Infinity) {
    const count2 = false ? Math.min(variantCalls(this.enter()).reversible_plies(), this.length) : Math.min(plies, halfmovesOf(this.current()), this.length);
    const latestFirst = new Uint32Array(ENTRY_WORDS * count2);
    this.lookBack(count2, (words, start2, age) => {
      for (let word = 0; word < ENTRY_WORDS; word++)
        latestFirst[ENTRY_WORDS * age + word] = words[start2 + word];
    });
    return this.enter().calls.repetitions(latestFirst);
  }
};
function variantOf(track) {
  return false ? VARIANTS[variantCalls(track.enter()).variant()] : "standard";
}
function enterSnapshot(snapshot) {
  const wasm = instance();
  if (wasm.loaded !== snapshot) {
    load(wasm, snapshot);
    wasm.loaded = snapshot;
  }
  return wasm;
}
function load(wasm, snapshot) {
  unload(wasm);
  copyWords(snapshot, wasm.snapshot);
  wasm.calls.load();
}
function unload(wasm) {
  if (wasm.loaded) settle(wasm, wasm.loaded);
  wasm.loaded = void 0;
}
function settle(wasm, cell) {
  if (!cell[STALE]) return;
  wasm.calls.save();
  copyWords(wasm.snapshot, cell);
}
function replay(start2, moves) {
  const track = new Track(start2);
  for (const move of moves) track.push(move, true);
  return track;
}

// js/core/lines.ts
function fenOf(track, style = 0) {
  const wasm = track.enter();
  return wasm.read(wasm.calls.fen(style));
}
function uciOf(track, move) {
  const wasm = instance();
  return wasm.read(wasm.calls.uci(checkedCode(move), isChess960(track.start)));
}
function sanOf(track, move, language = ENGLISH) {
  const wasm = track.enter();
  const length = wasm.calls.san(checkedCode(move), language);
  if (length === 0) throw moveError(wasm, move);
  return readSan(wasm, length, language);
}
function parseMove(track, move, allowNull, language = ENGLISH) {
  const plain = plainMove(move);
  const wasm = track.enter();
  const code = findMove(wasm, plain, allowNull, language);
  if (code < 0) throw moveError(wasm, plain, language);
  return code;
}
function sharedTexts(moves, textOf) {
  if (moves.length < 1e4) return moves.map(textOf);
  const known = /* @__PURE__ */ new Map();
  return moves.map((move) => {
    const text2 = textOf(move);
    if (!known.has(text2)) known.set(text2, text2);
    return known.get(text2);
  });
}
function sanHistory(track, language) {
  const wasm = enterSnapshot(track.start);
  unload(wasm);
  return sharedTexts(track.moves(), (move) => {
    const san = readSan(wasm, wasm.calls.san(move, language), language);
    wasm.calls.make(move, true);
    return san;
  });
}
function uciHistory(track) {
  return sharedTexts(track.moves(), (move) => uciOf(track, move));
}
function sanLine(track, moves, language) {
  if (typeof moves !== "string" && !Array.isArray(moves)) {
    throw refusal("moves", "a string or an array of moves", moves);
  }
  const inputs = typeof moves === "string" ? moves.split(/\s+/).filter((word) => !/^(\d*\.+)?$/.test(word)) : moves;
  const walker = new Track(track.snapshot());
  for (const input of inputs) walker.push(parseMove(walker, input, true), true);
  return enterSnapshot(walker.start).calls.san_line(new Uint16Array(walker.moves()), language);
}
function uciPosition(track) {
  return enterSnapshot(track.start).calls.uci_position(new Uint16Array(track.moves()));
}

// js/core/fen.ts
function rulesIndex(chess960) {
  const wanted = flag(chess960, "chess960");
  return wanted === void 0 ? 0 : wanted ? 2 : 1;
}
function fenSnapshot(fen, options2) {
  const { chess960, strict, variant } = options(options2);
  const index = variantIndex(variant);
  const rules = rulesIndex(chess960);
  const isStrict = flag(strict, "strict") === true;
  const wasm = instance();
  const length = wasm.write(text(fen, "A FEN"));
  unload(wasm);
  wasm.answer(
    false ? variantCalls(wasm).read_variant_fen(length, rules, isStrict, index) : wasm.calls.read_fen(length, rules, isStrict)
  );
  return wasm.loaded = takeSnapshot(wasm);
}

// js/core/json.ts
function trackToJSON(track) {
  const { start: start2 } = track;
  const json = {
    version: 1,
    start: fenOf(new Track(start2)),
    chess960: isChess960(start2),
    moves: uciHistory(track)
  };
  return false ? { ...json, version: 2, variant: variantOf2(track) } : json;
}
function checkVersion(subject, version, variant) {
  const wanted = variantIndex(variant) ? 2 : 1;
  if (version !== wanted) {
    throw new ChessError(
      "invalid-argument",
      `${subject} must have version ${wanted}, not ${shown(version)}`
    );
  }
}
function trackFromJSON(data) {
  const { version, variant, start: start2, chess960, moves } = record(data, "A position's JSON");
  checkVersion("A position's JSON", version, variant);
  if (typeof chess960 !== "boolean") throw refusal("chess960", "true or false", chess960);
  const track = new Track(fenSnapshot(text(start2, "start"), { chess960, variant }));
  for (const [index, move] of list(moves, "moves").entries()) {
    try {
      track.push(parseMove(track, text(move, `moves[${index}]`), true), true);
    } catch (error) {
      if (error instanceof ChessError) error.message += ` (at moves[${index}])`;
      throw error;
    }
  }
  return track;
}

// js/core/pieces.ts
const KING = /* @__PURE__ */ ROLES.indexOf("k");
function pieceOn(snapshot, square2) {
  const color2 = colorOn(snapshot, square2);
  return color2 < 0 ? void 0 : { color: COLORS[color2], type: ROLES[roleOn(snapshot, square2)] };
}
function boardOf(snapshot) {
  const board = new Array(64);
  for (let square2 = 0; square2 < 64; square2++) board[square2] = pieceOn(snapshot, square2);
  return board;
}
function kingOf(snapshot, color2) {
  const low = piecesIn(snapshot, 0, color2, KING);
  return SQUARE_NAMES[low ? 31 - Math.clz32(low) : 63 - Math.clz32(piecesIn(snapshot, 1, color2, KING))];
}
function bitCount(bits) {
  const pairs = bits - (bits >>> 1 & 1431655765);
  const nibbles = (pairs & 858993459) + (pairs >>> 2 & 858993459);
  return Math.imul(nibbles + (nibbles >>> 4) & 252645135, 16843009) >>> 24;
}
function materialOf(snapshot, color2) {
  const count2 = (role) => bitCount(piecesIn(snapshot, 0, color2, role)) + bitCount(piecesIn(snapshot, 1, color2, role));
  return { p: count2(0), n: count2(1), b: count2(2), r: count2(3), q: count2(4), k: count2(5) };
}

// js/core/hints.ts
function squaresIn(wasm, count2) {
  const squares = [];
  for (let index = 0; index < count2; index++) squares.push(SQUARE_NAMES[wasm.bytes[index]]);
  return squares;
}
function describe(track, move) {
  const san = sanOf(track, move);
  const uci = uciOf(track, move);
  const board = track.current();
  const wasm = track.enter();
  wasm.calls.move_squares(move);
  const { 0: from, 1: to, 2: victim, 3: rookTo } = wasm.bytes;
  const promotion = movePromotion(move);
  return {
    piece: pieceOn(board, from),
    from: SQUARE_NAMES[from],
    to: SQUARE_NAMES[to],
    ...victim < 64 && { capture: { piece: pieceOn(board, victim), square: SQUARE_NAMES[victim] } },
    ...promotion && { promotion },
    ...rookTo < 64 && { rook: { from: moveTo(move), to: SQUARE_NAMES[rookTo] } },
    ...false,
    san,
    uci
  };
}
function lastMove(track) {
  const before = track.clone();
  const move = before.pop();
  return move === void 0 ? void 0 : describe(before, move);
}
function dests(track, moves) {
  const wasm = track.enter();
  const dests2 = /* @__PURE__ */ new Map();
  for (const move of moves) {
    if (false) continue;
    const from = SQUARE_NAMES[move & 63];
    const targets = dests2.get(from) ?? [];
    if (targets.length === 0) dests2.set(from, targets);
    const count2 = wasm.calls.drop_squares(move);
    for (let index = 0; index < count2; index++) {
      const to = SQUARE_NAMES[wasm.bytes[index]];
      if (!targets.includes(to)) targets.push(to);
    }
  }
  return dests2;
}

// js/core/search.ts
function legalMoves(track) {
  const wasm = track.enter();
  const count2 = wasm.calls.legal_moves();
  const found = wasm.moves;
  const moves = new Array(count2);
  for (let index = 0; index < count2; index++) moves[index] = found[index];
  return moves;
}
function movesInto(track, out, offset, capturesOnly) {
  typedArray(out, "out", Uint16Array);
  const room = out.length - integer(offset, "offset", 0, out.length);
  const wasm = track.enter();
  const count2 = capturesOnly ? wasm.calls.captures() : wasm.calls.legal_moves();
  if (count2 > room) throw tooSmall(`${count2} moves`, room);
  const found = wasm.moves;
  for (let index = 0; index < count2; index++) out[offset + index] = found[index];
  return count2;
}
function boardInto(track, out) {
  typedArray(out, "out", Uint8Array);
  if (out.length < 64) throw tooSmall("64 squares", out.length);
  const wasm = track.enter();
  wasm.calls.board_bytes();
  out.set(wasm.prefix(64));
}
function captured(track, move) {
  const wasm = track.enter();
  const role = wasm.calls.captured(checkedCode(move));
  if (role < 0) throw moveError(wasm, move);
  return role < ROLES.length ? ROLES[role] : void 0;
}
function givesCheck(track, move) {
  const wasm = track.enter();
  const answer = wasm.calls.gives_check(checkedCode(move));
  if (answer < 0) throw moveError(wasm, move);
  return answer === 1;
}
function tooSmall(needed, room) {
  return new ChessError("invalid-argument", `The buffer is too small: ${needed}, with room for ${room}`);
}

// js/core/position.ts
const FROZEN = "This position is frozen. Use after(move), or change a clone().";
function startFen(options2) {
  return false ? variantStart(options2) : new CorePosition().fen();
}
function allowsNull(options2) {
  return options2 !== void 0 && flag(options(options2).allowNull, "allowNull") === true;
}
function play(position, track, move, options2) {
  const isCodeAlone = options2 === void 0 && typeof move === "number" && isCode(move);
  return isCodeAlone && track.push(move, false) ? move : playAnyForm(position, track, move, options2);
}
function playAnyForm(position, track, move, options2) {
  const allowNull = allowsNull(options2);
  const code = parseMove(track, move, allowNull, languageOf(position, options2));
  track.push(code, allowNull);
  return code;
}
function tryToPlay(position, track, move, options2) {
  const plain = plainMove(move);
  const allowNull = allowsNull(options2);
  const language = languageOf(position, options2);
  const code = findMove(track.enter(), plain, allowNull, language);
  if (code < 0) return void 0;
  track.push(code, allowNull);
  return code;
}
function languageOf(position, options2) {
  return options2 === void 0 ? ENGLISH : position._languageIndex(options(options2).language);
}
function instanceOn(prototype, track) {
  const position = Object.create(prototype);
  hold(position, track);
  return position;
}
function chess960Track(index, blackIndex) {
  integer(index, "index", 0, 959);
  integer(blackIndex, "blackIndex", 0, 959);
  const wasm = instance();
  wasm.calls.read_start(index, blackIndex);
  return new Track(takeSnapshot(wasm));
}
var CorePosition = class CorePosition {
  /**
   * Reads a FEN as people paste it, or takes the usual start.
   * @throws {ChessError} if the FEN is malformed or the position cannot be played.
   */
  constructor(fen, options2) {
    const usual = fen === void 0 && options2 === void 0;
    hold(
      this,
      new Track(usual ? startSnapshot() : fenSnapshot(fen === void 0 ? startFen(options2) : fen, options2))
    );
  }
  /** @internal A new position of this entry's class. */
  _on(track) {
    return instanceOn(CorePosition.prototype, track);
  }
  /** @internal */
  _languageIndex(language) {
    if (language !== void 0 && language !== "en")
      throw leftOut(`The language ${shown(language)}`);
    return ENGLISH;
  }
  /** A Chess960 start by its number, 0 to 959; 518 is the usual array. Black's may differ from White's. */
  static chess960(index, blackIndex = index) {
    return instanceOn(CorePosition.prototype, chess960Track(index, blackIndex));
  }
  /** Reads what `toJSON` gave, and checks every move. */
  static fromJSON(data) {
    return instanceOn(CorePosition.prototype, trackFromJSON(data));
  }
  /** The start and the moves since, as plain data that is safe to store. `JSON.stringify` calls it. */
  toJSON() {
    return trackToJSON(stateOf(this));
  }
  /** An independent copy, with the history. */
  clone() {
    return this._on(stateOf(this).clone());
  }
  /**
   * All six fields, with an en passant square only if the capture is legal. Castling is `KQkq` while king
   * and rook stand on their usual squares and file letters otherwise, unless a style is chosen.
   */
  fen(options2) {
    const { castling } = options(options2);
    const style = castling === void 0 ? 0 : 1 + choice(castling, "castling", ["xfen", "shredder"]);
    return fenOf(stateOf(this), style);
  }
  /** The FEN that the history starts from. */
  startFen() {
    return fenOf(new Track(stateOf(this).start));
  }
  /** Whether Chess960's castling rules and notation apply. */
  isChess960() {
    return isChess960(stateOf(this).start);
  }
  /** The side to move. */
  turn() {
    return COLORS[stateOf(this).turn()];
  }
  /** The number of the move, from 1. */
  fullmoveNumber() {
    return fullmovesOf(stateOf(this).current());
  }
  /** Half-moves since the last capture or pawn move. */
  halfmoveClock() {
    return halfmovesOf(stateOf(this).current());
  }
  /** The piece on a square. */
  get(square2) {
    return pieceOn(stateOf(this).current(), square(square2));
  }
  /** The 64 squares: a1, b1 and so on to h8. */
  board() {
    return boardOf(stateOf(this).current());
  }
  /**
   * Writes the 64 squares to `out`, a1 first, and allocates nothing. An empty square is 0. White's pawn,
   * knight, bishop, rook, queen and king are 1 to 6, and Black's 9 to 14.
   */
  boardInto(out) {
    boardInto(stateOf(this), out);
  }
  /** Where a side's king stands. */
  king(color2) {
    if (false) return void 0;
    return kingOf(stateOf(this).current(), color(color2));
  }
  /** The legal moves, or those of the piece on `from`. Their order is not specified. */
  legalMoves(from) {
    const origin = from === void 0 ? -1 : square(from, "from");
    const moves = legalMoves(stateOf(this));
    return origin < 0 ? moves : moves.filter((move) => (move & 63) === origin && true);
  }
  /**
   * Writes the legal moves to `out` from `offset` on, and returns their number. It allocates nothing.
   * `MAX_MOVES` free slots are always enough.
   * @throws {ChessError} if they do not fit.
   */
  legalMovesInto(out, offset = 0) {
    return movesInto(stateOf(this), out, offset, false);
  }
  /** As `legalMovesInto`, for the captures and promotions alone. */
  capturesInto(out, offset = 0) {
    return movesInto(stateOf(this), out, offset, true);
  }
  /** What a legal move captures. */
  captured(move) {
    return captured(stateOf(this), move);
  }
  /** Whether a legal move gives check. */
  givesCheck(move) {
    return givesCheck(stateOf(this), move);
  }
  /**
   * Plays a move, and returns its code. A null move needs `allowNull`, and is refused in check.
   * @throws {ChessError} if the move is unreadable, ambiguous or illegal, with the reason.
   */
  make(move, options2) {
    const code = play(this, stateToChange(this, FROZEN), move, options2);
    changed(this);
    return code;
  }
  /** A new position, with the move added to the history. This one is untouched. It throws as `make` does. */
  after(move, options2) {
    const track = stateOf(this).clone();
    play(this, track, move, options2);
    return this._on(track);
  }
  /** As `make`, but returns `undefined` for a move that is unreadable, ambiguous or illegal. */
  tryMake(move, options2) {
    const code = tryToPlay(this, stateToChange(this, FROZEN), move, options2);
    if (code !== void 0) changed(this);
    return code;
  }
  /** As `after`, but returns `undefined` for such a move. */
  tryAfter(move, options2) {
    const track = stateOf(this).clone();
    return tryToPlay(this, track, move, options2) === void 0 ? void 0 : this._on(track);
  }
  /** Takes back the last move and returns it, or returns `undefined` at the start. */
  unmake() {
    const code = stateToChange(this, FROZEN).pop();
    if (code !== void 0) changed(this);
    return code;
  }
  /** The moves made, oldest first. */
  history() {
    return stateOf(this).moves();
  }
  /** The moves made, in SAN. */
  sanHistory(options2) {
    return sanHistory(stateOf(this), languageOf(this, options2));
  }
  /** What the last move did, as `describe` gave it before the move. */
  lastMove() {
    return lastMove(stateOf(this));
  }
  /** A line from here in numbered SAN: an engine's `'b8c6 f1b5'` as `'2... Nc6 3. Bb5'`. It plays nothing. */
  sanLine(moves, options2) {
    return sanLine(stateOf(this), moves, languageOf(this, options2));
  }
  /** The command that gives a UCI engine this position with its history: `'position startpos moves e2e4'`. */
  uciPosition() {
    return uciPosition(stateOf(this));
  }
  /** The code of a legal move, without playing it. It throws as `make` does. */
  parseMove(move, options2) {
    return parseMove(stateOf(this), move, allowsNull(options2), languageOf(this, options2));
  }
  /** A move in UCI, legal or not. Castling is `e1g1`, or in Chess960 the king onto its rook. */
  uci(move) {
    return uciOf(stateOf(this), move);
  }
  /** A legal move in SAN, with the piece letters of a language. */
  san(move, options2) {
    return sanOf(stateOf(this), move, languageOf(this, options2));
  }
  /** What a legal move does, for a board to show. Call it before making the move. */
  describe(move) {
    return describe(stateOf(this), move);
  }
  /**
   * Where each piece may be dropped, as chessground takes it. Castling lists the rook's square,
   * and in standard chess the king's target too.
   */
  dests() {
    return dests(stateOf(this), this.legalMoves());
  }
  /** Where the piece on `from`, of either side, might go after the other side's next move. */
  premoveDests(from) {
    const wasm = stateOf(this).enter();
    return squaresIn(wasm, wasm.calls.premove_targets(square(from, "from")));
  }
  /** Whether moving from `from` to `to` is legal and needs a promotion piece. */
  isPromotion(from, to) {
    return stateOf(this).enter().calls.is_promotion(square(from, "from"), square(to, "to"));
  }
  /** The pieces that give check. */
  checkers() {
    const wasm = stateOf(this).enter();
    return squaresIn(wasm, wasm.calls.checkers());
  }
  /** The pieces of `by` that attack a square, pinned or not. */
  attackers(square2, by) {
    const wasm = stateOf(this).enter();
    return squaresIn(wasm, wasm.calls.attackers(square(square2), color(by, "by")));
  }
  /** How many pieces of each kind a side has. */
  material(color2) {
    return materialOf(stateOf(this).current(), color(color2));
  }
  /** Whether the side to move is in check. */
  isCheck() {
    return stateOf(this).enter().calls.is_check();
  }
  /** Whether the side to move is mated. */
  isCheckmate() {
    return stateOf(this).enter().calls.is_checkmate();
  }
  /** Whether the side to move has no move, and is not in check. */
  isStalemate() {
    return stateOf(this).enter().calls.is_stalemate();
  }
  /** Whether neither side has the pieces to mate. */
  isInsufficientMaterial() {
    return stateOf(this).enter().calls.is_insufficient_material();
  }
  /** Whether `color` has the pieces to mate, locked in or not. */
  hasMatingMaterial(color2) {
    return stateOf(this).enter().calls.has_mating_material(color(color2));
  }
  /** How often this position has stood in the history: 1 the first time. */
  repetitions() {
    return stateOf(this).repetitions();
  }
  /** Whether no series of moves can end in mate, by a test that is quick enough for every move. True is proved. */
  isDead() {
    if (false) requireStandard(stateOf(this), "isDead");
    return stateOf(this).enter().calls.is_dead();
  }
  /**
   * How the game has ended, if it has: mate, stalemate, insufficient material, fivefold repetition, 75 moves
   * or a dead position. `claimDraw` adds threefold repetition and 50 moves, where they stand on the board.
   */
  outcome(options2) {
    const given = options(options2);
    const missing = ["outOfTime", "resigned", "nodes"].find((name) => given[name] !== void 0);
    if (missing) throw leftOut(`The option ${missing}`);
    return outcome(stateOf(this), given);
  }
};

// js/extras/endings.ts
function sideOrNobody(color2, name) {
  return color2 === void 0 ? NOBODY : color(color2, name);
}
function ending(track, options2) {
  const { outOfTime, resigned, nodes = DEFAULT_ENDING_NODES } = options2;
  const flagged = sideOrNobody(outOfTime, "outOfTime");
  const resigner = sideOrNobody(resigned, "resigned");
  const budget = count(nodes, "nodes", 1);
  const judged = boardArguments(track, options2);
  const wasm = track.enter();
  return unpackOutcome(wasm.answer(wasm.calls.ending(...judged, flagged, resigner, budget)));
}
function canMate(track, color2, options2) {
  const side = color(color2);
  const { nodes = DEFAULT_MATE_NODES } = options(options2);
  const budget = count(nodes, "nodes", 1);
  const wasm = track.enter();
  return JSON.parse(wasm.answer(wasm.calls.can_mate(side, budget)));
}

// js/extras/languages.ts
function languageIndex(language) {
  return language === void 0 ? ENGLISH : choice(language, "language", LANGUAGES);
}

// js/extras/pins.ts
function pins(track, color2) {
  const wasm = track.enter();
  const pins2 = [];
  for (let count2; count2 = wasm.calls.pin(color2, pins2.length); ) {
    const line = squaresIn(wasm, count2);
    const [pinned, pinner] = line.splice(-2);
    pins2.push({ pinned, pinner, line: line[0] === pinner ? line.reverse() : line });
  }
  return pins2;
}

// js/variants/setups.ts
const VARIANT_FIELDS = ["variant", "pockets", "promoted", "checksGiven"];

// js/extras/setups.ts
const NO_SQUARE = 64;
const FIELDS = /* @__PURE__ */ new Set([
  "pieces",
  "turn",
  "castling",
  "enPassant",
  "halfmoveClock",
  "fullmoveNumber",
  "chess960"
]);
const MOST_IN_A_COUNTER = 2 ** 32 - 1;
function pieceByte(piece, square2) {
  const { color: color2, type } = typeof piece === "object" ? piece : record(piece, `The piece on ${square2}`);
  const role = ROLES.indexOf(type);
  if (role < 0) choice(type, `The type on ${square2}`, ROLES);
  if (color2 !== "w" && color2 !== "b") color(color2, `The color on ${square2}`);
  return role + 1 + (color2 === "b" ? SETUP_BLACK : 0);
}
function writeSetup(wasm, setup) {
  variantIndex(record(setup, "A setup").variant);
  for (const name of Object.keys(setup)) {
    if (FIELDS.has(name)) continue;
    if (!VARIANT_FIELDS.includes(name))
      throw new ChessError("invalid-argument", `A setup has no field ${shown(name)}`);
    if (true) needsVariants(`A setup's ${name}`);
  }
  const { turn = "w", castling = [], enPassant, halfmoveClock = 0, fullmoveNumber = 1, chess960 } = setup;
  const pieces = record(setup.pieces, "pieces");
  if (pieces instanceof Map) throw new TypeError("pieces must be a plain object, not a Map");
  const squares = new Uint8Array(64);
  for (const name of Object.keys(pieces)) {
    const square2 = square(name, "A key of pieces");
    const piece = pieces[name];
    if (piece !== void 0 && piece !== null) squares[square2] = pieceByte(piece, name);
  }
  for (const rook of list(castling, "castling"))
    squares[square(rook, "A castling rook")] |= SETUP_CASTLING;
  const fields = [
    color(turn, "turn"),
    enPassant === void 0 || enPassant === null ? NO_SQUARE : square(enPassant, "enPassant"),
    count(halfmoveClock, "halfmoveClock", 0),
    count(fullmoveNumber, "fullmoveNumber", 0),
    flag(chess960, "chess960") === true
  ];
  if (false) {
    const bytes = variantBytes(setup);
    wasm.bytes.set(bytes, 64);
  }
  wasm.bytes.set(squares);
  return fields;
}
function setupSnapshot(setup, strict) {
  const wasm = instance();
  const read = false ? variantCalls2(wasm).read_variant_setup : wasm.calls.read_setup;
  wasm.answer(read(...writeSetup(wasm, setup), strict));
  return takeSnapshot(wasm);
}
function setupOf(track) {
  const snapshot = track.current();
  const pieces = {};
  for (let square2 = 0; square2 < 64; square2++) {
    const piece = pieceOn(snapshot, square2);
    if (piece) pieces[SQUARE_NAMES[square2]] = piece;
  }
  const castling = [];
  for (let color2 = 0; color2 < 2; color2++) {
    const files = castlingFiles(snapshot, color2);
    for (let file = 0; file < 8; file++)
      if (files >> file & 1) castling.push(SQUARE_NAMES[color2 * 56 + file]);
  }
  const hasPassed = passedFile(snapshot) >= 0;
  return {
    pieces,
    turn: COLORS[turnOf(snapshot)],
    castling,
    enPassant: hasPassed && SQUARE_NAMES[track.enter().calls.en_passant()] || null,
    halfmoveClock: halfmovesOf(snapshot),
    fullmoveNumber: fullmovesOf(snapshot),
    chess960: isChess960(snapshot),
    ...false
  };
}
function makeFen(setup) {
  const wasm = instance();
  const write = false ? variantCalls2(wasm).variant_setup_fen : wasm.calls.setup_fen;
  const fen = wasm.read(wasm.answer(write(...writeSetup(wasm, setup))));
  for (const rook of setup.castling ?? []) {
    if (rook[1] !== "1" && rook[1] !== "8")
      throw refusal("A castling rook", "on the first or last rank", rook, "string");
  }
  integer(setup.halfmoveClock ?? 0, "halfmoveClock", 0, MOST_IN_A_COUNTER);
  integer(setup.fullmoveNumber ?? 1, "fullmoveNumber", 0, MOST_IN_A_COUNTER);
  return fen;
}
function inspectFen(fen, options2) {
  const wasm = instance();
  let rules, variant;
  try {
    text(fen, "A FEN");
    rules = rulesIndex(options(options2).chess960);
    variant = variantIndex(options(options2).variant);
  } catch (error) {
    const { code = "invalid-argument", message } = error;
    return { ...inspectFen(""), faults: [{ code, field: "text", message }] };
  }
  return JSON.parse(wasm.calls.inspect_fen(wasm.write(fen), rules, variant));
}

// js/extras/position.ts
function positionOn(track) {
  return instanceOn(Position.prototype, track);
}
var Position = class extends CorePosition {
  /** @internal */
  _on(track) {
    return positionOn(track);
  }
  /** @internal */
  _languageIndex(language) {
    return languageIndex(language);
  }
  /** A Chess960 start by its number, 0 to 959; 518 is the usual array. Black's may differ from White's. */
  static chess960(index, blackIndex = index) {
    return positionOn(chess960Track(index, blackIndex));
  }
  /** Reads what `toJSON` gave, and checks every move. */
  static fromJSON(data) {
    return positionOn(trackFromJSON(data));
  }
  /** A position from plain data, with the checks and repairs that a FEN gets. Only `pieces` is required. */
  static fromSetup(setup, options2) {
    refuseVariantOption(options(options2), "the setup's field variant");
    const strict = flag(options(options2).strict, "strict");
    return positionOn(new Track(setupSnapshot(setup, strict === true)));
  }
  /** The position as plain JSON. The en passant square is given only if the capture is legal. */
  setup() {
    return setupOf(stateOf(this));
  }
  /** The rules that it is played under. @variants */
  variant() {
    return variantOf(stateOf(this));
  }
  /** How many pieces of each kind a side may drop. Outside Crazyhouse there are none. @variants */
  pocket(color2) {
    return false ? pocket(stateOf(this), color2) : needsVariants("pocket");
  }
  /** The checks that a side has given. Only Three-check counts them. @variants */
  checksGiven(color2) {
    return false ? checksGiven(stateOf(this), color2) : needsVariants("checksGiven");
  }
  /** Where the side to move may drop a piece from its pocket. `dests` has the moves on the board. @variants */
  dropDests(type) {
    return false ? dropDests(stateOf(this), type) : needsVariants("dropDests");
  }
  /** A text diagram. `flipped` puts Black at the bottom. */
  ascii(options2) {
    const flipped = flag(options(options2).flipped, "flipped") === true;
    const wasm = stateOf(this).enter();
    return wasm.read(wasm.calls.diagram(flipped));
  }
  /** The pins against the king of `color`, by default that of the side to move. */
  pins(color2 = this.turn()) {
    return pins(stateOf(this), color(color2));
  }
  /** Whether `color` can still mate, if the other side helps. It never guesses: a spent budget gives `'unknown'`. */
  canMate(color2, options2) {
    return canMate(stateOf(this), color2, options2);
  }
  /**
   * How the game has ended, if it has. What stands on the board comes first: mate, stalemate, insufficient
   * material, fivefold repetition, 75 moves or a dead position. Then come a claim, the clock and a resignation.
   */
  outcome(options2) {
    return ending(stateOf(this), options(options2));
  }
  /** The position's key in Polyglot opening books. */
  polyglotKey() {
    if (false) requireStandard2(stateOf(this), "polyglotKey");
    return stateOf(this).enter().calls.polyglot_key();
  }
  /** The number of move sequences of length `depth`, up to 20. `bulk: false` makes every last move too. */
  perft(depth, options2) {
    const bulk = flag(options(options2).bulk, "bulk") !== false;
    const wasm = stateOf(this).enter();
    return wasm.answer(wasm.calls.perft(count(depth, "depth", 0), bulk));
  }
  /** Each legal move's share of `perft(depth)`, by UCI. */
  divide(depth) {
    const wasm = stateOf(this).enter();
    const shares = JSON.parse(wasm.answer(wasm.calls.divide(count(depth, "depth", 1))));
    return Object.fromEntries(shares.map(([move, count2]) => [this.uci(move), count2]));
  }
};

// js/extras/epd.ts
function parseEpd(line, options2) {
  const position = new Position(text(line, "A line of EPD"), options2);
  const rules = rulesIndex(position.isChess960());
  const variant = variantIndex(position.variant());
  const wasm = instance();
  const read = JSON.parse(
    wasm.answer(wasm.calls.epd_operations(wasm.write(line), rules, variant))
  );
  return { position, operations: new Map(read.map(([opcode, ...operands]) => [opcode, operands])) };
}

// js/pgn/database.ts
function targetOf(position) {
  if (typeof position === "string") return targetOf(new Position(position));
  if (!(position instanceof Position))
    throw refusal("position", "a FEN or a Position from the same entry", position);
  return stateOf(position).snapshot();
}
function findPly(start2, moves, position) {
  if (false)
    position = new Position(position, { variant: variantOf3(new Track2(start2)) });
  enterSnapshot(targetOf(position)).calls.pgn_aim();
  return enterSnapshot(start2).calls.pgn_find(moves);
}
function keysOf(start2, moves) {
  const wasm = enterSnapshot(start2);
  return wasm.answer(wasm.calls.pgn_keys(moves));
}
function parseTimeControl(text2) {
  if (text2 === void 0) return void 0;
  const wasm = instance();
  const numbers = wasm.answer(wasm.calls.pgn_time_control(wasm.write(text(text2, "A time control"))));
  const periods = [];
  for (let index = 0; index < numbers.length; index += 4) {
    const [moves, seconds, increment, sandclock] = numbers.subarray(index);
    periods.push({
      ...moves >= 0 && { moves },
      seconds,
      ...increment >= 0 && { increment },
      ...sandclock > 0 && { sandclock: true }
    });
  }
  return periods.length > 0 ? periods : void 0;
}

// js/pgn/lists.ts
const NONE = /* @__PURE__ */ Object.freeze([]);
function arrayWith(...items) {
  return items;
}
function editable(list2) {
  return Object.isFrozen(list2) ? list2.slice() : list2;
}
function appended(list2, item) {
  if (list2 === NONE) return arrayWith(item);
  const array = editable(list2);
  array.push(item);
  return array;
}
function refilled(list2, items) {
  if (Object.isFrozen(list2)) return copyOf(items);
  const array = list2;
  array.length = 0;
  for (const item of items) array.push(item);
  return array;
}
function copyOf(list2) {
  return list2.length === 0 ? NONE : [...list2];
}
function areEqual(these, those) {
  if (these.length !== those.length) return false;
  for (let index = 0; index < these.length; index++) if (!Object.is(these[index], those[index])) return false;
  return true;
}

// js/pgn/changes.ts
const FROZEN2 = "The game is frozen. Change a clone() of it";
function beginChange(game) {
  return stateToChange(game, FROZEN2);
}
function endChange(game) {
  const state = stateOf(game);
  state.isSnapshotCurrent = false;
  changed(game);
  const { listeners } = state;
  if (!listeners) return;
  const errors = [];
  for (const listener of [...listeners]) {
    try {
      if (listeners.has(listener)) listener();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}
function addListener(state, listener) {
  const listeners = state.listeners ?? (state.listeners = /* @__PURE__ */ new Set());
  listeners.add(listener);
  try {
    listener();
  } catch (error) {
    listeners.delete(listener);
    throw error;
  }
  return () => void listeners.delete(listener);
}

// js/pgn/tape.ts
const OPEN = TAPE_OPEN;
const CLOSE = TAPE_CLOSE;
const COMMENT = TAPE_COMMENT;
const NAG = TAPE_NAG;
const TERMINATOR = String.fromCharCode(TAPE_TERMINATOR);

// js/pgn/texts.ts
const ROOM = 1 << 16;
var scratch;
var used = 0;
function joinComments(comments) {
  const texts = comments.map((text2) => text2.includes(TERMINATOR) ? text2.split(TERMINATOR).join(" ") : text2);
  texts.push("");
  return texts.join(TERMINATOR);
}
function splitComments(text2) {
  const comments = text2.split(TERMINATOR);
  comments.pop();
  return comments;
}
function utf8(text2) {
  const most = text2.length * 3;
  if (most > ROOM) {
    const bytes = new Uint8Array(most);
    return bytes.subarray(0, encodeInto(text2, bytes));
  }
  if (!scratch || used + most > ROOM) [scratch, used] = [new Uint8Array(ROOM), 0];
  const start2 = used;
  used += encodeInto(text2, scratch.subarray(start2));
  return scratch.subarray(start2, used);
}
function wellFormed(text2, what) {
  if (!/\p{Surrogate}/u.test(text2)) return text2;
  throw new ChessError("invalid-argument", `${what} has half of a surrogate pair, which PGN cannot hold`);
}

// js/pgn/commands.ts
const LARGEST = 1e9;
var bytesOf = (comments) => utf8(joinComments(comments));
var asList = (comment) => comment === "" ? [] : [comment];
function mayHave(comments, text2) {
  return comments.some((comment) => comment.includes(text2));
}
function readText(comments) {
  if (!mayHave(comments, "[")) return comments.filter(Boolean).join(" ");
  return instance().calls.text_get(bytesOf(comments));
}
function withText(comments, text2) {
  return asList(instance().calls.text_set(bytesOf(comments), utf8(wellFormed(text2, "The text"))));
}
function withCommand(comments, name, values) {
  const kind = COMMANDS.indexOf(name);
  return asList(instance().calls.command_set(bytesOf(comments), kind, new Float64Array(values)));
}
function withoutSingles(comment) {
  if (!comment.includes("[%")) return [comment, []];
  const [rest, ...words] = splitComments(instance().calls.comment_singles(bytesOf([comment])));
  return [rest, Array.from({ length: words.length / 2 }, (_, at) => [words[2 * at], words[2 * at + 1]])];
}
function wordsAndCommands(comment) {
  if (!comment.includes("[%")) return asList(comment);
  return [...withText([], readText([comment])), ...withText([comment], "")];
}
function storedUnit(comments) {
  const relevant = comments.filter((comment) => comment.includes("[%ev"));
  return EVALUATION_UNITS[instance().calls.comments_stored_unit(bytesOf(relevant))];
}
function inPawns(comment, unit) {
  if (!comment.includes("[%eval")) return comment;
  return instance().calls.comment_in_pawns(utf8(comment), EVALUATION_UNITS.indexOf(unit));
}
function bounded(value, name, least) {
  if (typeof value === "number" && value >= least && value <= LARGEST) return value;
  throw refusal(name, `a number from ${least} to ${LARGEST}`, value, "number");
}
function readSeconds(comments, name) {
  const [wasm, kind] = [instance(), COMMANDS.indexOf(name)];
  for (const comment of comments) {
    const text2 = 3 * comment.length <= TEXT_CAPACITY ? comment : withoutSingles(comment)[1].join();
    const milliseconds = wasm.calls.time_get(wasm.write(text2), kind);
    if (milliseconds >= 0) return milliseconds / 1e3;
  }
  return void 0;
}
function secondsValues(seconds) {
  return seconds === void 0 ? [] : [Math.round(bounded(seconds, "The time in seconds", 0) * 1e3)];
}
function readEvaluation(comments, unit) {
  if (!mayHave(comments, "[%eval")) return void 0;
  const text2 = instance().calls.evaluation_get(bytesOf(comments), EVALUATION_UNITS.indexOf(unit));
  if (text2 === "") return void 0;
  const [score, depth] = text2.split(",");
  return {
    ...score[0] === "#" ? { mate: Number(score.slice(1)) } : { pawns: Number(score) },
    ...depth !== void 0 && { depth: Number(depth) }
  };
}
function evaluationValues(evaluation) {
  if (evaluation === void 0) return [];
  const { mate, pawns, depth } = record(evaluation, "evaluation");
  if (mate !== void 0 && pawns !== void 0) {
    throw new ChessError("invalid-argument", "An evaluation has pawns or mate, not both");
  }
  const score = mate === void 0 ? [0, bounded(pawns, "pawns", -LARGEST)] : [1, integer(mate, "mate", -LARGEST, LARGEST)];
  return [...score, depth === void 0 ? -1 : integer(depth, "depth", 0, LARGEST)];
}
function readShapes(comments, name) {
  if (!mayHave(comments, `[%${name}`)) return [];
  const values = instance().calls.shapes_get(bytesOf(comments), COMMANDS.indexOf(name));
  return Array.from({ length: values.length / 3 }, (_, index) => ({
    from: SQUARE_NAMES[values[3 * index + 1]],
    to: SQUARE_NAMES[values[3 * index + 2]],
    color: SHAPE_COLORS[values[3 * index]]
  }));
}
function shapeValues(shapes, fields) {
  return Array.from(list(shapes, "The marks")).flatMap((shape) => [
    choice(record(shape, "A mark").color, "color", SHAPE_COLORS),
    ...fields.map((field) => square(shape[field], field))
  ]);
}
function readArrows(comments) {
  return readShapes(comments, "cal");
}
function arrowValues(arrows) {
  return shapeValues(arrows, ["from", "to"]);
}
function readHighlights(comments) {
  return readShapes(comments, "csl").map(({ from, color: color2 }) => ({ square: from, color: color2 }));
}
function highlightValues(highlights) {
  return shapeValues(highlights, ["square", "square"]);
}

// js/pgn/faults.ts
function errorsFrom(errors) {
  if (errors.length === 0) return [];
  const { stackTraceLimit } = Error;
  if (stackTraceLimit) Reflect.set(Error, "stackTraceLimit", 0);
  const made = errors.map(fromData);
  if (stackTraceLimit) Reflect.set(Error, "stackTraceLimit", stackTraceLimit);
  return made;
}
function startErrorOf(faults) {
  return faults.isStartRefused ? faults.errors[faults.errors.length - 1] : void 0;
}
function checkStart(faults) {
  if (faults.isStartRefused) throw fromData(startErrorOf(faults));
}
function checkHasMoves(faults, advice = "") {
  if (faults.tagsOnly)
    throw new ChessError("invalid-argument", `The game was read with tagsOnly, so it has no moves.${advice}`);
}
function checkWhole(faults, game) {
  const advice = " Pass { partial: true } to take what was read.";
  const fault = faults.isCutShort ? game.errors[game.errors.length - 1] : void 0;
  if (fault) throw fromData({ ...fault, message: `The game has lost moves.${advice} ${fault.message}` });
  checkHasMoves(faults, advice);
}

// js/pgn/list-view.ts
const EDITS = /* @__PURE__ */ new Set([
  ...["push", "pop", "shift", "unshift", "splice"],
  ...["sort", "reverse", "fill", "copyWithin"]
]);
var ListView = class {
  constructor(keeper, list2) {
    this.keeper = keeper;
    this.list = list2;
    this.array = new Proxy(list2, this);
  }
  get(list2, key, array) {
    this.keeper._tree();
    const value = list2[key];
    if (typeof value !== "function" || !EDITS.has(key)) return value;
    return (...values) => this.call(list2, value, values, array);
  }
  set(list2, key, value) {
    const fields = list2;
    if (!(key in list2 && Object.is(fields[key], value)))
      this.keeper._editList(list2, () => fields[key] = value);
    return true;
  }
  deleteProperty(list2, key) {
    if (key in list2) this.keeper._editList(list2, () => Reflect.deleteProperty(list2, key));
    return true;
  }
  /** The method is tried on a copy, so that one that throws or changes nothing is no change. */
  call(list2, method, values, array) {
    let result;
    if (method === list2.push ? values.length > 0 : method === list2.pop && list2.length > 0) {
      this.keeper._editList(list2, () => result = method.apply(list2, values));
      return result;
    }
    const edited = list2.slice();
    result = method.apply(edited, values);
    if (!areEqual(edited, list2)) {
      if (Object.isFrozen(list2)) throw new TypeError("The list is frozen");
      this.keeper._editList(list2, () => refilled(list2, edited));
    }
    return result === edited ? array : result;
  }
};

// js/pgn/notes.ts
const NOTE_LISTS = ["comments", "commentsBefore", "nags"];
var Views = class {
  constructor() {
    this.comments = void 0;
    this.commentsBefore = void 0;
    this.nags = void 0;
    this.children = void 0;
  }
};
var Notes = class {
  constructor(comments = NONE) {
    this.comments = comments;
    this.commentsBefore = NONE;
    this.nags = NONE;
    /** But for those given through a proxy. */
    this.views = void 0;
  }
};
const NO_NOTES = /* @__PURE__ */ Object.freeze(/* @__PURE__ */ new Notes());
function checkedComments(comments, name = "comments") {
  if (comments !== NONE) for (const comment of list(comments, name)) text(comment, "A comment");
  return comments;
}
function checkedNotes(notes) {
  const { comments, commentsBefore, nags } = notes;
  checkedComments(comments);
  checkedComments(commentsBefore, "commentsBefore");
  if (nags !== NONE) for (const nag of list(nags, "nags")) integer(nag, "A NAG", 0, 255);
  return notes;
}
function hasNotes({ comments, commentsBefore, nags }) {
  return comments.length + commentsBefore.length + nags.length > 0;
}
function copyNotes(lists) {
  if (!hasNotes(checkedNotes(lists))) return NO_NOTES;
  const notes = new Notes(copyOf(lists.comments));
  notes.commentsBefore = copyOf(lists.commentsBefore);
  notes.nags = copyOf(lists.nags);
  return notes;
}

// js/pgn/tree.ts
const MOST_MOVES = 3e5;
const MOST_NOTES = 6e5;
const CHECKPOINT_PLIES = 16;
var Home = class {
  constructor(game, tree) {
    this.game = game;
    this.tree = tree;
  }
};
function checkTreeSize(moves, notes = 0) {
  if (moves <= MOST_MOVES && notes <= MOST_NOTES) return;
  const limit = moves > MOST_MOVES ? `${MOST_MOVES} moves` : `${MOST_NOTES} comments and glyphs`;
  throw new ChessError("limit-exceeded", `A game's tree cannot have more than the limit of ${limit}`);
}
function checkedChildren(node) {
  const children = node._children;
  const { length } = children;
  let isSound = length < 2 || new Set(children).size === length;
  for (let index = 0; index < length; index++) isSound && (isSound = children[index]?.parent === node);
  if (isSound) return children;
  throw new ChessError("invalid-argument", "A node was put into children directly. Use add(move)");
}
var Tree = class {
  constructor(game, start2, unit) {
    this.start = start2;
    this.unit = unit;
    /** The number of nodes in the game, but for the root. */
    this.moveCount = 0;
    /** The last snapshot of each node, and the nodes that have changed since, with all above them. */
    this.snapshots = void 0;
    /** For `merge`: what each node with many notes has. */
    this.known = void 0;
    this.removed = void 0;
    this.checkpoints = void 0;
    this.home = new Home(game, () => this);
  }
  /** Notes that a list of `node` has changed. */
  touch(node) {
    this.known?.delete(node);
    const stale = this.snapshots?.stale;
    if (!stale) return;
    for (let above = node; above && !stale.has(above); above = above.parent)
      stale.add(above);
  }
  /** Counts a new node. One that was added to a removed line is no part of the game either. */
  admit(node) {
    if (this.removed?.has(node.parent)) this.removed.add(node);
    else this.moveCount++;
  }
  /** Counts a line out. It throws first if the line is not sound. */
  retire(top) {
    const removed = this.removed ?? (this.removed = /* @__PURE__ */ new WeakSet());
    const leaving = removed.has(top) ? [] : [top, ...walk(top)];
    for (const node of leaving) removed.add(node);
    this.moveCount -= leaving.length;
  }
  /** A new track through the moves that lead to `node`. In any order, asking for all takes linear time. */
  trackTo(node) {
    const checkpoints = this.checkpoints ?? (this.checkpoints = /* @__PURE__ */ new WeakMap());
    const descent = [];
    let known;
    for (let above = node; above.parent && !known; above = above.parent) {
      if (above.ply % CHECKPOINT_PLIES === 0) known = checkpoints.get(above);
      if (!known) descent.push(above);
    }
    const track = known?.clone() ?? new Track(this.start);
    for (const next of descent.reverse()) {
      track.push(next.move, true);
      if (next.ply % CHECKPOINT_PLIES === 0 && next !== node) checkpoints.set(next, track.clone());
    }
    return track;
  }
};
function lineFrom(top) {
  const line = [];
  for (let node = checkedChildren(top)[0]; node; node = checkedChildren(node)[0]) line.push(node);
  return line;
}
function* walk(top) {
  const postponed = [];
  for (let node = top; ; ) {
    const children = checkedChildren(node);
    if (children.length > 1) {
      postponed.push({ node: children[0], isAlternative: false });
      for (const child of children.slice(1).reverse()) postponed.push({ node: child, isAlternative: true });
      yield children[0];
    } else if (children.length === 1) {
      yield node = children[0];
      continue;
    }
    const next = postponed.pop();
    if (!next) return;
    node = next.node;
    if (next.isAlternative) yield node;
  }
}

// js/pgn/paths.ts
var stepOf = (uci, count2) => count2 > 1 ? `${uci}~${count2}` : uci;
function stepsOf(ucis) {
  if (ucis.length < 2) return ucis;
  const counts = /* @__PURE__ */ new Map();
  return ucis.map((uci) => {
    const count2 = (counts.get(uci) ?? 0) + 1;
    counts.set(uci, count2);
    return stepOf(uci, count2);
  });
}
function ucisOf(nodes, start2) {
  const track = new Track(start2);
  return nodes.map((node) => uciOf(track, node.move));
}
function pathTo(node, start2) {
  const track = new Track(start2);
  const steps = [];
  for (; node.parent; node = node.parent) {
    let count2 = 1;
    for (const sibling of node.parent._children) {
      if (sibling === node) break;
      if (sibling.move === node.move) count2++;
    }
    steps.push(stepOf(uciOf(track, node.move), count2));
  }
  return steps.reverse().join(" ");
}
function follow(root, path, start2) {
  let node = root;
  for (const step of path === "" ? [] : path.split(" ")) {
    const children = checkedChildren(node);
    node = children[stepsOf(ucisOf(children, start2)).indexOf(step.replace(/~1$/, ""))];
    if (!node) break;
  }
  return node;
}

// js/pgn/node.ts
var GameNode = class GameNode {
  constructor(home, parent, move, san) {
    if (!home?.tree) throw new TypeError("A GameNode comes from game.root or node.add(move)");
    this.parent = parent;
    this.move = move;
    this.san = san;
    this.ply = parent ? parent.ply + 1 : 0;
    this._keptChildren = NONE;
    this._keptNotes = NO_NOTES;
    this._home = home;
    this._self = this;
  }
  /** @internal The caller puts it among the children of `parent`, and has the tree count it. */
  static _new(home, parent, move, san) {
    return new GameNode(home, parent, move, san);
  }
  /** @internal */
  get _children() {
    const kept = this._keptChildren;
    return kept instanceof GameNode ? arrayWith(kept) : kept;
  }
  set _children(children) {
    this._keptChildren = children;
  }
  /** @internal To read. `ownNotes` gives them to change. */
  get _notes() {
    const kept = this._keptNotes;
    return typeof kept === "string" ? new Notes(arrayWith(kept)) : kept;
  }
  /** @internal It reads the version. */
  _tree() {
    stateOf(this._home.game);
    return this._home.tree();
  }
  /** @internal */
  _editList(list2, edit2) {
    const self = realNode(this);
    if (list2 === self._children) throw new TypeError("children is read-only. Use add, promote and remove");
    if (NOTE_LISTS.some((name) => self._notes[name] === list2)) change(this, [self], edit2);
    else edit2();
  }
  /** The moves played from here: first the one that continues the line, then its alternatives. */
  get children() {
    const self = realNode(this);
    const children = ownChildren(self);
    if (self === this) return children;
    this._tree();
    return viewOf(this, "children", children);
  }
  /** The comments after the move, with their `[%...]` commands. The root's stand before the first move. */
  get comments() {
    return listOf(this, "comments");
  }
  set comments(comments) {
    assign(this, "comments", comments);
  }
  /** The comments before the move, where it begins a variation. */
  get commentsBefore() {
    return listOf(this, "commentsBefore");
  }
  set commentsBefore(comments) {
    assign(this, "commentsBefore", comments);
  }
  /** Numeric annotation glyphs, 0 to 255: 1 is `!` and 2 is `?`. */
  get nags() {
    return listOf(this, "nags");
  }
  set nags(nags) {
    assign(this, "nags", nags);
  }
  /** The moves that lead here, for `game.nodeAt`. It stays the same through promotion, writing and reading. */
  get path() {
    return pathTo(realNode(this), this._tree().start);
  }
  /** The number that the move has in PGN. The root has none. */
  get moveNumber() {
    const { start: start2 } = this._home.tree();
    return this.parent && fullmovesOf(start2) + (turnOf(start2) + this.ply - 1 >> 1);
  }
  /** Who made the move. The root has none. */
  get color() {
    return this.parent && COLORS[turnOf(this._home.tree().start) + this.ply - 1 & 1];
  }
  /**
   * A new `Position` after this move, with the moves from the root as its history.
   * @throws {ChessError} as `game.start()` does.
   */
  position() {
    checkStart(stateOf(this._home.game).record);
    return positionOn(this._tree().trackTo(realNode(this)));
  }
  /**
   * Plays a move from here, and returns its node: the existing one, or a new last child. Null moves are allowed.
   * @throws {ChessError} as `Position.make` does, or if the tree is at its limit.
   */
  add(move, options2) {
    const language = languageIndex(options(options2).language);
    const [tree, self] = [this._tree(), realNode(this)];
    const track = tree.trackTo(self);
    const code = parseMove(track, move, true, language);
    const find = () => this._children.find((child2) => child2.move === code);
    checkedChildren(self);
    let child = find();
    if (child) return child;
    checkTreeSize(tree.moveCount + 1);
    change(this, [self], () => {
      grow(self, code, sanOf(track, code));
      child = find();
    });
    return child;
  }
  /** Makes this move the first of its alternatives. */
  promote() {
    promoteAll(this, [realNode(this)]);
  }
  /** Promotes this move and each before it, so that the main line runs through here. */
  promoteToMainline() {
    const line = [];
    for (let node = realNode(this); node.parent; node = node.parent) line.push(node);
    promoteAll(this, line);
  }
  /** Takes this move and all after it out of the game. */
  remove() {
    const self = realNode(this);
    const { parent } = self;
    if (!parent) throw new ChessError("invalid-argument", "The root of a game cannot be removed");
    const place = placeOf(self);
    if (place < 0) return;
    const heirs = place === 0 ? parent._children.slice(1, 2) : [];
    change(this, [parent, ...heirs], () => {
      self._home.tree().retire(self);
      takeOut(self);
      heirs.forEach(takeTheLead);
    });
  }
  /** The comments without their commands. Setting it keeps those, and no text ever makes one. */
  get text() {
    return readText(commentsOf(this));
  }
  set text(text2) {
    if (text(text2, "text") !== this.text) setComments(this, withText(commentsOf(this), text2));
  }
  /** The mover's time left, in seconds: `[%clk]`. */
  get clock() {
    return readSeconds(commentsOf(this), "clk");
  }
  set clock(seconds) {
    setCommand(this, "clk", secondsValues(seconds), seconds === this.clock);
  }
  /** The time spent on the move, in seconds: `[%emt]`. */
  get elapsed() {
    return readSeconds(commentsOf(this), "emt");
  }
  set elapsed(seconds) {
    setCommand(this, "emt", secondsValues(seconds), seconds === this.elapsed);
  }
  /** An engine's verdict: `[%eval]`. Pawns are written with at most two decimals. */
  get evaluation() {
    return readEvaluation(commentsOf(this), this._home.tree().unit);
  }
  set evaluation(evaluation) {
    setCommand(
      this,
      "eval",
      evaluationValues(evaluation),
      haveSameFields(evaluation, this.evaluation)
    );
  }
  /** The arrows of `[%cal]`. Assign a new array to change them. */
  get arrows() {
    return readArrows(commentsOf(this));
  }
  set arrows(arrows) {
    const values = arrowValues(arrows);
    setCommand(this, "cal", values, areEqual(values, arrowValues(this.arrows)));
  }
  /** The coloured squares of `[%csl]`. Assign a new array to change them. */
  get highlights() {
    return readHighlights(commentsOf(this));
  }
  set highlights(highlights) {
    const values = highlightValues(highlights);
    setCommand(this, "csl", values, areEqual(values, highlightValues(this.highlights)));
  }
};
function isProxy({ _home: home }) {
  return home.tree().home !== home;
}
function realNode(node) {
  return isProxy(node) ? Object.getOwnPropertyDescriptor(node, "_self").value : node;
}
function checkUnfrozen(nodes) {
  if (nodes.some((node) => node && Object.isFrozen(node))) throw new TypeError(FROZEN2);
}
function change(node, touched, edit2) {
  const { game, tree } = node._home;
  beginChange(game);
  checkUnfrozen(touched);
  edit2();
  for (const each of touched) tree().touch(each);
  endChange(game);
}
function grow(parent, move, san) {
  const child = GameNode._new(parent._home, parent, move, san);
  parent._children = appended(parent._children, child);
  parent._home.tree().admit(child);
  return child;
}
function ownNotes(node) {
  return node._keptNotes = node._keptNotes === NO_NOTES ? new Notes() : node._notes;
}
function refillList(node, name, items) {
  const list2 = node._notes[name];
  if (!areEqual(list2, items)) ownNotes(node)[name] = refilled(list2, items);
}
var viewsThroughProxies = /* @__PURE__ */ new WeakMap();
function viewOf(node, name, list2) {
  var _a;
  let views2 = isProxy(node) ? viewsThroughProxies.get(node) : (_a = node._notes).views ?? (_a.views = new Views());
  if (!views2) viewsThroughProxies.set(node, views2 = new Views());
  if (views2[name]?.list !== list2) views2[name] = new ListView(node, list2);
  return views2[name].array;
}
function ownChildren(node) {
  const kept = node._keptChildren;
  if (kept !== NONE && !(kept instanceof GameNode)) return kept;
  const children = kept instanceof GameNode ? arrayWith(kept) : arrayWith();
  try {
    node._keptChildren = children;
  } catch {
  }
  return children;
}
function listOf(node, name) {
  node._tree();
  const self = realNode(node);
  if (Object.isFrozen(self)) return Object.freeze(self._notes[name]);
  const notes = ownNotes(self);
  if (notes[name] === NONE) notes[name] = arrayWith();
  return viewOf(node, name, notes[name]);
}
function assign(node, name, items) {
  const [self, list2] = [realNode(node), copyOf(list(items, name))];
  if (!areEqual(list2, self._notes[name])) change(node, [self], () => ownNotes(self)[name] = list2);
}
function commentsOf(node) {
  node._tree();
  return checkedComments(realNode(node)._notes.comments);
}
function setCommand(node, name, values, isSame) {
  if (!isSame) setComments(node, withCommand(commentsOf(node), name, values));
}
function setComments(node, comments) {
  const self = realNode(node);
  if (!areEqual(comments, self._notes.comments))
    change(node, [self], () => refillList(self, "comments", comments));
}
function haveSameFields(one, other) {
  const fields = ["pawns", "mate", "depth"];
  return fields.every((field) => one?.[field] === other?.[field]);
}
function placeOf(node) {
  return node.parent ? checkedChildren(node.parent).indexOf(node) : -1;
}
function promoteAll(node, line) {
  const alternatives = line.filter((each) => placeOf(each) > 0);
  if (alternatives.length === 0) return;
  change(
    node,
    alternatives.flatMap((each) => [each, each.parent]),
    () => {
      for (const each of alternatives) {
        takeOut(each).unshift(each);
        takeTheLead(each);
      }
    }
  );
}
function takeOut(node) {
  const parent = node.parent;
  const last = node._home.tree().snapshots?.last;
  const twins = parent._children.filter((sibling) => sibling.move === node.move);
  if (last && twins.length > 1)
    for (const twin of twins) for (const each of [twin, ...walk(twin)]) last.delete(each);
  const siblings = parent._children = editable(parent._children);
  siblings.splice(siblings.indexOf(node), 1);
  return siblings;
}
function takeTheLead(node) {
  const { comments, commentsBefore } = node._notes;
  const hasSingles = (comment) => withoutSingles(comment)[1].length > 0;
  const staysBehind = commentsBefore.some(hasSingles) && comments.some(hasSingles);
  refillList(
    node,
    "comments",
    staysBehind ? comments.concat(commentsBefore) : commentsBefore.concat(comments)
  );
  refillList(node, "commentsBefore", NONE);
}

// js/pgn/build.ts
function emptyTree(game, start2, unit) {
  const tree = new Tree(game, start2, unit);
  tree.root = GameNode._new(tree.home);
  return tree;
}
function unitOfRecord(record2) {
  return record2.countsPawns ? "pawns" : "centipawns";
}
function buildTree(game, start2, record2) {
  const { tape, comments } = record2;
  checkTapeSize(tape);
  const tree = emptyTree(game, start2, unitOfRecord(record2));
  if (tape.length === 0) return tree;
  const words = enterSnapshot(start2).calls.pgn_unfold(tape, comments);
  const [end, textBytes] = [words[0], words[1]];
  const texts = textBytes === 0 ? NONE : splitComments(decode(new Uint8Array(words.buffer, 4 * end, textBytes)));
  addNodes(tree, words, end, texts);
  return tree;
}
function checkTapeSize(tape) {
  if (tape.length <= MOST_MOVES) return;
  let [moves, notes] = [0, 0];
  for (let index = 0; index < tape.length; index++) {
    if (tape[index] < OPEN) moves++;
    else if (tape[index] >= COMMENT) notes++;
  }
  checkTreeSize(moves, notes);
}
function addNodes(tree, words, end, texts) {
  const { home } = tree;
  const returns = [];
  let node = tree.root;
  let commentCount = 0;
  let before;
  for (let index = 2; index < end; index++) {
    const entry = words[index];
    if (entry < OPEN) {
      const child = GameNode._new(home, node, entry, sharedSan(words[++index]));
      node._keptChildren = node._keptChildren === NONE ? child : appended(node._children, child);
      node = child;
      tree.moveCount++;
      if (before && before !== NONE) ownNotes(node).commentsBefore = before;
      before = void 0;
    } else if (entry === COMMENT) {
      const text2 = texts[commentCount++];
      if (before) before = appended(before, text2);
      else if (node._keptNotes === NO_NOTES) node._keptNotes = text2;
      else ownNotes(node).comments = appended(node._notes.comments, text2);
    } else if (entry === OPEN) {
      returns.push(node);
      node = node.parent;
      before = NONE;
    } else if (entry === CLOSE) node = returns.pop();
    else ownNotes(node).nags = appended(node._notes.nags, entry - NAG);
  }
}
var sans = /* @__PURE__ */ new Array(COMMON_NAMINGS);
function sharedSan(naming) {
  return naming < COMMON_NAMINGS ? sans[naming] ?? (sans[naming] = spell(naming)) : spell(naming);
}
function spell(naming) {
  const wasm = instance();
  return wasm.read(wasm.calls.spell_naming(naming));
}
function copyTree(game, { root, start: start2, unit }) {
  const tree = emptyTree(game, start2, unit);
  const copies = /* @__PURE__ */ new Map([[root, tree.root]]);
  tree.root._keptNotes = copyNotes(root._notes);
  for (const node of walk(root)) {
    const copy = grow(copies.get(node.parent), node.move, node.san);
    copy._keptNotes = copyNotes(node._notes);
    if (node._children.length > 0) copies.set(node, copy);
  }
  return tree;
}

// js/pgn/records.ts
function tagsOf(record2) {
  const parts = record2.tags.split(TERMINATOR);
  const tags = /* @__PURE__ */ new Map();
  for (let index = 1; index < parts.length; index += 2) tags.set(parts[index - 1], parts[index]);
  return tags;
}
function startOf({ fen, variant, chess960 }) {
  return fen === void 0 ? void 0 : fenSnapshot(fen, { variant, chess960 });
}
var [START, END, FLAGS, TAPE, MAINLINE, TAGS, COMMENTS, DETAILS, HEAD] = [0, 8, 16, 20, 24, 28, 32, 36, 40];
const NO_ERRORS = /* @__PURE__ */ Object.freeze([]);
function readBatch(batch, hasRanges, records) {
  const view = new DataView(batch.buffer);
  for (let at = 4; at < batch.length; ) {
    records.push(new BatchRecord(view, at, hasRanges));
    const end = view.getUint32(at + DETAILS, true);
    at = end + (end & 1);
  }
  return view.getUint32(0, true);
}
var BatchRecord = class {
  constructor(batch, at, hasRange) {
    this.batch = batch;
    this.at = at;
    this.hasRange = hasRange;
    this.fen = void 0;
    this.variant = void 0;
    this.errors = NO_ERRORS;
    if (this.word(DETAILS) === this.word(COMMENTS)) return;
    const [fen, variant, errors] = JSON.parse(decode(this.bytes(DETAILS)));
    this.fen = fen ?? void 0;
    this.variant = variant;
    if (errors.length > 0) this.errors = errors;
  }
  get tape() {
    return this.entries(this.at + HEAD, this.word(TAPE));
  }
  get mainline() {
    return this.has("only-moves") ? this.tape : this.entries(this.word(TAPE), this.word(MAINLINE));
  }
  get tags() {
    return decode(this.bytes(TAGS));
  }
  get comments() {
    return this.bytes(COMMENTS);
  }
  get chess960() {
    return this.has("chess960");
  }
  get countsPawns() {
    return this.has("counts-pawns");
  }
  get tagsOnly() {
    return this.has("tags-only");
  }
  get isCutShort() {
    return this.has("cut-short");
  }
  get isStartRefused() {
    return this.has("start-refused");
  }
  get range() {
    if (!this.hasRange || !this.has("range")) return void 0;
    const offset = (field) => this.word(field) + this.word(field + 4) * 2 ** 32;
    return { start: offset(START), end: offset(END) };
  }
  has(flag2) {
    return (this.word(FLAGS) >> BATCH_FLAGS.indexOf(flag2) & 1) === 1;
  }
  word(field) {
    return this.batch.getUint32(this.at + field, true);
  }
  bytes(part) {
    const start2 = this.word(part - 4);
    return new Uint8Array(this.batch.buffer, start2, this.word(part) - start2);
  }
  entries(start2, end) {
    return new Uint16Array(this.batch.buffer, start2, (end - start2) / 2);
  }
};

// js/pgn/tags.ts
function checkedTags(tags) {
  return Array.from(tags, ([name, value]) => [
    text(name, "A tag's name"),
    text(value, `The tag ${name}`)
  ]);
}
function withEdits(target, tags, game) {
  const edit2 = (method, name = "", value) => {
    const isInGame = stateOf(game).tags === tags;
    if (isInGame) beginChange(game);
    method.call(tags, name, value);
    if (isInGame) endChange(game);
  };
  const define = (name, value) => Object.defineProperty(target, name, { value, writable: true, configurable: true });
  define("set", (name, value) => {
    if (!tags.has(name) || !Object.is(tags.get(name), value)) edit2(Map.prototype.set, name, value);
    return target;
  });
  define("delete", (name) => tags.has(name) && (edit2(Map.prototype.delete, name), true));
  return define("clear", () => void (tags.size > 0 && edit2(Map.prototype.clear)));
}
function watchedTags(tags, game) {
  return withEdits(tags, tags, game);
}
function refillTags(tags, entries) {
  Map.prototype.clear.call(tags);
  for (const [name, value] of entries) Map.prototype.set.call(tags, name, value);
}
const READS = ["get", "has", "keys", "values", "entries", "forEach", Symbol.iterator];
var views = /* @__PURE__ */ new WeakMap();
function tagsThrough(proxy, tags) {
  if (views.get(proxy)?.tags !== tags) {
    const read = () => (stateOf(proxy), tags);
    const reads = Object.create(Map.prototype, { size: { get: () => read().size } });
    for (const name of READS) {
      const value = (...values) => Reflect.apply(tags[name], read(), values);
      Object.defineProperty(reads, name, { value });
    }
    views.set(proxy, { tags, view: withEdits(Object.create(reads), tags, proxy) });
  }
  return views.get(proxy).view;
}

// js/pgn/state.ts
const BLANK = {
  tags: "",
  comments: new Uint8Array(),
  tape: new Uint16Array(),
  mainline: new Uint16Array(),
  fen: void 0,
  chess960: false,
  countsPawns: false,
  tagsOnly: false,
  isCutShort: false,
  isStartRefused: false,
  errors: [],
  range: void 0
};
var GameState = class {
  /** `game` is the game itself, and no proxy of it. */
  constructor(game) {
    this.game = game;
    this.record = BLANK;
    this.start = void 0;
    this.tags = void 0;
    this.tree = void 0;
    this.errors = void 0;
    this.errorsView = void 0;
    this.snapshot = void 0;
    this.isSnapshotCurrent = false;
    this.subscribe = void 0;
    this.listeners = void 0;
  }
};
function startIn(state) {
  return state.start ?? (state.start = startOf(state.record) ?? startSnapshot());
}
function tagsIn(state) {
  return state.tags ?? (state.tags = watchedTags(tagsOf(state.record), state.game));
}
function treeIn(state) {
  return state.tree ?? (state.tree = buildTree(state.game, startIn(state), state.record));
}
function errorsIn(state) {
  return state.errors ?? (state.errors = errorsFrom(state.record.errors));
}
function watchedErrors(state) {
  const errors = errorsIn(state);
  if (state.errorsView?.list !== errors) {
    const _editList = (_, edit2) => {
      beginChange(state.game);
      edit2();
      endChange(state.game);
    };
    state.errorsView = new ListView({ _tree: () => state.tree, _editList }, errors);
  }
  return state.errorsView.array;
}

// js/pgn/json.ts
const START_CODES = ["invalid-fen", "illegal-position", "ambiguous-castling", "unsupported-variant"];
function startErrorIn(errors) {
  return errors.slice(-1).find(({ code }) => START_CODES.includes(code));
}
function basisOf(state) {
  const [{ record: record2 }, tree] = [state, treeIn(state)];
  const position = trackToJSON(new Track(tree.start));
  delete position.moves;
  const errors = Array.from(errorsIn(state), (error) => error.toJSON());
  const startError = startErrorIn(errors) ? void 0 : startErrorOf(record2);
  return {
    ...position,
    errors,
    ...errors.length > 0 && !record2.isCutShort && { movesLost: false },
    ...startError && { startError: fromData(startError).toJSON() },
    ...record2.tagsOnly && { tagsOnly: true },
    evaluationUnit: tree.unit
  };
}
function gameToJSON(state) {
  const { root, start: start2 } = treeIn(state);
  const track = new Track(start2);
  const nodes = [withNotes({}, root)];
  const indices = /* @__PURE__ */ new Map([[root, 0]]);
  for (const node of walk(root)) {
    if (node._children.length > 0) indices.set(node, nodes.length);
    nodes.push(withNotes({ parent: indices.get(node.parent), move: uciOf(track, node.move) }, node));
  }
  const json = { ...basisOf(state), tags: checkedTags(tagsIn(state)), nodes };
  if (!storedUnit(commentsIn(nodes))) delete json.evaluationUnit;
  return json;
}
function commentsIn(nodes) {
  return nodes.flatMap(({ comments = NONE, commentsBefore = NONE }) => [...commentsBefore, ...comments]);
}
function withNotes(json, node) {
  const { comments, commentsBefore, nags } = checkedNotes(node._notes);
  if (comments.length > 0) json.comments = [...comments];
  if (commentsBefore.length > 0) json.commentsBefore = [...commentsBefore];
  if (nags.length > 0) json.nags = [...nags];
  return json;
}
function readBasis(basis) {
  const { start: start2 } = trackFromJSON({ ...basis, moves: [] });
  const errors = eachOf(basis.errors, "errors", checkedError);
  const startError = basis.startError === void 0 ? startErrorIn(errors) : checkedError(basis.startError);
  const record2 = {
    ...BLANK,
    tagsOnly: flag(basis.tagsOnly, "tagsOnly") === true,
    isCutShort: errors.length > 0 && flag(basis.movesLost, "movesLost") !== false,
    isStartRefused: startError !== void 0,
    errors: startError ? [startError] : NONE
  };
  return { start: start2, record: record2, errors: errorsFrom(errors) };
}
function fillFromJSON(state, data) {
  const json = record(data, "A game's JSON");
  const { version, variant, evaluationUnit } = json;
  checkVersion("A game's JSON", version, variant);
  const nodes = list(json.nodes, "nodes");
  if (evaluationUnit !== void 0) choice(evaluationUnit, "evaluationUnit", EVALUATION_UNITS);
  const parts = readBasis(json);
  if (nodes.length === 0) throw new ChessError("invalid-argument", "nodes must begin with the root");
  checkTreeSize(nodes.length - 1);
  const tree = emptyTree(state.game, parts.start, "centipawns");
  const made = [tree.root];
  eachOf(nodes, "nodes", (node, index) => addNode(made, node, index));
  tree.unit = evaluationUnit ?? storedUnit(commentsIn(nodes)) ?? tree.unit;
  Object.assign(state, parts, { tree, tags: watchedTags(tagsFromJSON(json.tags), state.game) });
}
function eachOf(list2, name, convert) {
  return Array.from(list(list2, name), (item, index) => {
    try {
      return convert(item, index);
    } catch (error) {
      if (error instanceof Error) error.message += ` (at ${name}[${index}])`;
      throw error;
    }
  });
}
function addNode(made, json, index) {
  const { parent, move, comments = NONE, commentsBefore = NONE, nags = NONE } = record(json, "A node");
  if (index > 0) {
    const above = made[integer(parent, "parent", 0, index - 1)];
    const track = above._tree().trackTo(above);
    const code = parseMove(track, text(move, "move"), true);
    made.push(grow(above, code, sanOf(track, code)));
  } else if (parent !== void 0 || move !== void 0) {
    throw new ChessError("invalid-argument", "The root has no parent and no move");
  }
  made[index]._keptNotes = copyNotes({ comments, commentsBefore, nags });
}
function tagsFromJSON(json) {
  const tags = /* @__PURE__ */ new Map();
  eachOf(json, "tags", (tag) => {
    if (list(tag, "A tag").length !== 2)
      throw refusal("A tag", "a name and a value", tag, "object");
    const [[name, value]] = checkedTags([tag]);
    if (tags.has(name))
      throw new ChessError("invalid-argument", `The tag ${shown(name)} is given twice`);
    tags.set(name, value);
  });
  return tags;
}
function checkedError(json) {
  const { code, message, candidates } = record(json, "An error");
  const error = {
    code: text(code, "code"),
    message: text(message, "message")
  };
  for (const key of ["reason", "field", "square", "token"])
    if (json[key] !== void 0) error[key] = text(json[key], key);
  for (const key of ["rank", "line", "column"])
    if (json[key] !== void 0) error[key] = count(json[key], key, 0);
  if (candidates !== void 0)
    error.candidates = eachOf(candidates, "candidates", (san) => text(san, "A SAN"));
  return error;
}

// js/pgn/merge.ts
const FEW_NOTES = 4;
function describe2(start2) {
  const track = new Track(start2);
  const variant = false ? ` (${variantOf4(track)})` : "";
  return fenOf(track) + variant + (isChess960(start2) ? " (Chess960)" : "");
}
function mergeInto(tree, other) {
  const [start2, otherStart] = [describe2(tree.start), describe2(other.start)];
  if (start2 !== otherStart) {
    const message = `Games to merge must have the same start, not '${start2}' and '${otherStart}'`;
    throw new ChessError("invalid-argument", message);
  }
  const steps = plan(tree, other.root);
  checkTreeSize(tree.moveCount + steps.filter((step) => !step.target).length);
  checkUnfrozen(steps.map((step) => step.target));
  let isChanged = false;
  const unit = other.unit === tree.unit ? void 0 : other.unit;
  for (const step of steps) {
    const { move, san, _notes: notes } = step.source;
    const parent = step.parent?.target;
    step.target ?? (step.target = parent._children.find((child) => child.move === move));
    if (!step.target) {
      step.target = grow(parent, move, san);
      tree.touch(step.target);
      isChanged = true;
    }
    if (hasNotes(notes) && addNotes(tree, step.target, notes, unit)) isChanged = true;
  }
  return isChanged;
}
function plan(tree, otherRoot) {
  const steps = [{ source: otherRoot, parent: void 0, target: tree.root }];
  for (const step of steps) {
    const { source: source2, target } = step;
    if (hasNotes(checkedNotes(source2._notes)) && target && !tree.known?.has(target))
      checkedNotes(target._notes);
    const match = target && matcher(checkedChildren(target));
    for (const child of checkedChildren(source2))
      steps.push({ source: child, parent: step, target: match?.(child.move) });
  }
  return steps;
}
function matcher(children) {
  const byMove = /* @__PURE__ */ new Map();
  for (const child of [...children].reverse()) {
    if (!byMove.has(child.move)) byMove.set(child.move, []);
    byMove.get(child.move).push(child);
  }
  return (move) => {
    const twins = byMove.get(move);
    return twins && (twins.length > 1 ? twins.pop() : twins[0]);
  };
}
var singleKey = (list2, name) => `[%${name} ${list2}]`;
var isNew = (known, note) => !known.has(note) && Boolean(known.add(note));
function newPart(known, list2, comment) {
  const [rest, singles] = withoutSingles(comment);
  const parts = singles.filter(([name]) => isNew(known, singleKey(list2, name))).map(([, text2]) => text2);
  const others = wordsAndCommands(rest);
  const added = [...others.filter((part) => isNew(known, part)), ...parts];
  return added.length === others.length + singles.length ? comment : added.join(" ");
}
function knownOf({ comments, commentsBefore, nags }) {
  const known = new Set(nags);
  for (const comment of comments) newPart(known, "comments", comment);
  for (const comment of commentsBefore) newPart(known, "commentsBefore", comment);
  return known;
}
function addNotes(tree, node, offered, unit) {
  const known = tree.known?.get(node) ?? knownOf(node._notes);
  const { size } = known;
  const addComments = (list2, comments) => {
    for (const comment of comments) {
      const part = newPart(known, list2, unit ? inPawns(comment, unit) : comment);
      if (part !== "") ownNotes(node)[list2] = appended(node._notes[list2], part);
    }
  };
  const isAlternative = node.parent !== void 0 && node.parent._children[0] !== node;
  addComments(isAlternative ? "commentsBefore" : "comments", offered.commentsBefore);
  addComments("comments", offered.comments);
  for (const nag of offered.nags) if (isNew(known, nag)) ownNotes(node).nags = appended(node._notes.nags, nag);
  if (known.size > size) tree.touch(node);
  if (known.size > FEW_NOTES) (tree.known ?? (tree.known = /* @__PURE__ */ new WeakMap())).set(node, known);
  return known.size > size;
}

// js/pgn/snapshot.ts
var genuine = /* @__PURE__ */ new WeakSet();
function snapshotOf(state) {
  const old = state.snapshot;
  if (old && state.isSnapshotCurrent) return old;
  const tags = renewed(old?.tags, Object.fromEntries(checkedTags(tagsIn(state))));
  const basis = renewed(old?.basis, basisOf(state));
  const root = rootSnapshot(treeIn(state));
  const isSame = old?.root === root && old.tags === tags && old.basis === basis;
  genuine.add(state.snapshot = isSame ? old : Object.freeze({ tags, root, basis }));
  state.isSnapshotCurrent = true;
  return state.snapshot;
}
function renewed(old, value) {
  return old !== void 0 && JSON.stringify(old) === JSON.stringify(value) ? old : frozen(value);
}
function frozen(value) {
  if (typeof value === "object") Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
function snapshotsOf(tree) {
  return tree.snapshots ?? (tree.snapshots = { last: /* @__PURE__ */ new WeakMap(), stale: /* @__PURE__ */ new WeakSet() });
}
function currentSnapshot(tree, node) {
  const { last, stale } = snapshotsOf(tree);
  return stale.has(node) ? void 0 : last.get(node);
}
function rootSnapshot(tree) {
  const { last, stale } = snapshotsOf(tree);
  for (const [node, draft] of drafts(tree).reverse()) {
    const old = last.get(node);
    const children = node._children.map((child) => last.get(child));
    if (!areEqual(children, draft.children))
      draft.children = children.length > 0 ? Object.freeze(children) : NONE;
    const isSame = old?.children === draft.children && NOTE_LISTS.every((name) => old[name] === draft[name]);
    if (!isSame) last.set(node, Object.freeze(draft));
    stale.delete(node);
  }
  return last.get(tree.root);
}
function drafts(tree) {
  const { root, start: start2, unit } = tree;
  if (currentSnapshot(tree, root)) return [];
  const { last } = snapshotsOf(tree);
  const due = [];
  const pending2 = [];
  const add = (node, draft, position) => {
    fillNotes(draft, node, unit);
    due.push([node, draft]);
    pending2.push([node, draft, position]);
  };
  add(root, last.has(root) ? { ...last.get(root) } : newDraft(root, "", void 0, new Track(start2)));
  for (let next; next = pending2.pop(); ) {
    const [node, { path }] = next;
    const children = checkedChildren(node);
    const ucis = children.every((child) => last.has(child)) ? NONE : ucisOf(children, start2);
    const steps = stepsOf(ucis);
    for (const [index, child] of children.entries()) {
      if (!last.has(child)) {
        const track = new Track(next[2] ?? (next[2] = tree.trackTo(node).snapshot()));
        track.push(child.move, true);
        const draft = newDraft(
          child,
          node === root ? steps[index] : path + ` ${steps[index]}`,
          ucis[index],
          track
        );
        add(child, draft, track.current());
      } else if (!currentSnapshot(tree, child)) add(child, { ...last.get(child) });
    }
  }
  return due;
}
function newDraft(node, path, uci, track) {
  return {
    path,
    ply: node.ply,
    moveNumber: node.moveNumber,
    color: node.color,
    san: node.san,
    uci,
    fen: fenOf(track),
    text: "",
    comments: NONE,
    commentsBefore: NONE,
    nags: NONE,
    clock: void 0,
    elapsed: void 0,
    evaluation: void 0,
    arrows: NONE,
    highlights: NONE,
    children: NONE
  };
}
function fillNotes(draft, node, unit) {
  const { comments, commentsBefore, nags } = checkedNotes(node._notes);
  if (!areEqual(draft.nags, nags)) draft.nags = Object.freeze(copyOf(nags));
  if (!areEqual(draft.commentsBefore, commentsBefore))
    draft.commentsBefore = Object.freeze(copyOf(commentsBefore));
  if (areEqual(draft.comments, comments)) return;
  draft.comments = Object.freeze(copyOf(comments));
  draft.text = readText(comments);
  draft.clock = readSeconds(comments, "clk");
  draft.elapsed = readSeconds(comments, "emt");
  draft.evaluation = renewed(draft.evaluation, readEvaluation(comments, unit));
  draft.arrows = renewed(draft.arrows, readArrows(comments));
  draft.highlights = renewed(draft.highlights, readHighlights(comments));
}

// js/pgn/restore.ts
function restore(state, snapshot) {
  const { basis } = snapshot;
  const parts = readBasis(basis);
  const unit = basis.evaluationUnit;
  const own = state.tree && basisOf(state);
  const hasSameStart = own?.start === basis.start && own.chess960 === basis.chess960 && own.variant === basis.variant;
  const tree = hasSameStart ? state.tree : emptyTree(state.game, parts.start, unit);
  const pairs = differingPairs(tree, snapshot.root);
  checkUnfrozen(pairs.map((pair) => pair.node));
  for (const pair of pairs) apply(tree, pair);
  tree.unit = unit;
  refillTags(tagsIn(state), Object.entries(snapshot.tags));
  const record2 = { ...parts.record, range: state.record.range };
  Object.assign(state, parts, { record: record2, start: tree.start, tree, snapshot });
}
function differingPairs(tree, root) {
  const pairs = [];
  const pairOf = (saved, node) => {
    const pair = { saved, node, children: [], dropped: [] };
    if (!node || currentSnapshot(tree, node) !== saved) pairs.push(pair);
    return pair;
  };
  pairOf(root, tree.root);
  for (const pair of pairs) {
    const children = pair.node ? checkedChildren(pair.node) : [];
    const byStep = new Map(
      stepsOf(ucisOf(children, tree.start)).map((step, index) => [step, children[index]])
    );
    pair.children = stepsOf(pair.saved.children.map(({ uci }) => uci)).map((step, index) => {
      const node = byStep.get(step);
      byStep.delete(step);
      return pairOf(pair.saved.children[index], node);
    });
    pair.dropped = [...byStep.values()];
    for (const top of pair.dropped) Array.from(walk(top));
  }
  return pairs;
}
function apply(tree, pair) {
  const node = pair.node;
  for (const top of pair.dropped) tree.retire(top);
  for (const child of pair.children) {
    if (child.node) continue;
    const { uci, san } = child.saved;
    child.node = GameNode._new(tree.home, node, parseMove(tree.trackTo(node), uci, true), san);
    tree.admit(child.node);
  }
  node._children = refilled(
    node._children,
    pair.children.map((child) => child.node)
  );
  for (const name of NOTE_LISTS) refillList(node, name, pair.saved[name]);
  const { last, stale } = snapshotsOf(tree);
  last.set(node, pair.saved);
  stale.delete(node);
  tree.known?.delete(node);
}
function jsonOfSnapshot(snapshot) {
  const { tags, root, basis } = record(snapshot, "A snapshot");
  const nodes = [];
  const queue = [[record(root, "A snapshot's root")]];
  for (const [saved, parent] of queue) {
    const { uci, comments, commentsBefore, nags, children } = record(saved, "A node");
    for (const child of list(children, "children")) queue.push([child, nodes.length]);
    checkTreeSize(queue.length - 1);
    nodes.push({
      parent,
      move: parent === void 0 ? void 0 : uci,
      comments,
      commentsBefore,
      nags
    });
  }
  const entries = Object.entries(record(tags, "A snapshot's tags"));
  return { ...record(basis, "A snapshot's basis"), tags: entries, nodes };
}

// js/pgn/record-reader.ts
function decoderFor(label) {
  try {
    return new TextDecoder(label);
  } catch (cause) {
    throw new ChessError("invalid-argument", `The encoding ${shown(label)} is not known here`, {
      cause
    });
  }
}
const DETECTED = 0;
const SINGLE_BYTE = /^(windows-|iso-8859-|koi8-|ibm866|macintosh|x-mac-)/;
function encodingOf(encoding) {
  if (encoding === void 0) return DETECTED;
  const names = PGN_ENCODINGS;
  const label = text(encoding, "encoding").toLowerCase();
  if (names.includes(label)) return names.indexOf(label);
  const decoder2 = decoderFor(label);
  return names.includes(decoder2.encoding) ? names.indexOf(decoder2.encoding) : decoder2;
}
function limitArguments(limits) {
  const given = limits === void 0 ? {} : record(limits, "limits");
  const { gameBytes, nesting, tags, tagBytes } = given;
  for (const name of Object.keys(given))
    choice(name, "A limit", ["gameBytes", "nesting", "tags", "tagBytes", "games"]);
  const limit = (value, name) => value === void 0 ? -1 : integer(value, `limits.${name}`, 0, PGN_LONGEST_GAME);
  return [
    limit(gameBytes, "gameBytes"),
    limit(nesting, "nesting"),
    limit(tags, "tags"),
    limit(tagBytes, "tagBytes")
  ];
}
var scratch2;
var abandoned;
function discarder(wasm, handle) {
  return () => wasm.calls.pgn_close(handle);
}
var RecordReader = class {
  /** Checks the options. Nothing is held in wasm until the first `feed`. */
  constructor({ tagsOnly, language, encoding, limits, position }) {
    /** The bytes fed so far. */
    this.bytes = 0;
    /** The games read so far, with those that a search has skipped. */
    this.games = 0;
    this.records = [];
    this.hasRanges = true;
    /** The first half of a surrogate pair that a chunk cut in two. */
    this.halfPair = "";
    const chosen = encodingOf(encoding);
    if (typeof chosen !== "number") this.decoder = chosen;
    this.settings = [
      flag(tagsOnly, "tagsOnly") === true,
      languageIndex(language),
      typeof chosen === "number" ? chosen : DETECTED,
      Int32Array.from(limitArguments(limits))
    ];
    this.target = position === void 0 ? void 0 : targetOf(position);
  }
  /** Reads a piece, and returns the games that it completes. */
  feed(piece) {
    const { decoder: decoder2 } = this;
    const isText = typeof piece === "string";
    if (this.wasText === !isText) {
      this.flush();
      this.hasRanges = false;
    }
    this.wasText = isText;
    if (isText) this.bytes += this.feedText(piece);
    else {
      this.bytes += piece.length;
      this.hasRanges && (this.hasRanges = !decoder2 || SINGLE_BYTE.test(decoder2.encoding));
      if (decoder2) this.feedText(decoder2.decode(piece, { stream: true }));
      else this.feedBytes(piece, false);
    }
    return this.records.splice(0);
  }
  /** Ends the input, and returns the last games. */
  finish() {
    this.flush();
    this.collect(this.close());
    return this.records.splice(0);
  }
  /** Frees the reader in wasm, if it is still open, and returns its last batch. */
  close() {
    const { open } = this;
    this.open = void 0;
    abandoned?.unregister(this);
    return open?.wasm.calls.pgn_close(open.handle);
  }
  /** For a stream, whose consumer may drop it without a word. */
  closeWhenCollected() {
    if (typeof FinalizationRegistry !== "function") return;
    const { wasm, handle } = this.opened();
    abandoned ?? (abandoned = new FinalizationRegistry((discard) => discard()));
    abandoned.register(this, discarder(wasm, handle), this);
  }
  opened() {
    if (this.open) return this.open;
    const { target } = this;
    const wasm = target ? enterSnapshot(target) : instance();
    return this.open = { wasm, handle: wasm.calls.pgn_open(...this.settings, target !== void 0) };
  }
  /** Reads half a character that was waiting for a piece of its own kind. */
  flush() {
    const rest = (this.decoder?.decode() ?? "") + (this.halfPair && "\uFFFD");
    this.halfPair = "";
    this.feedText(rest);
  }
  collect(batch) {
    this.games += readBatch(batch, this.hasRanges, this.records);
  }
  feedBytes(bytes, isText) {
    const { wasm, handle } = this.opened();
    this.open = void 0;
    const batch = wasm.calls.pgn_feed(handle, bytes, isText);
    this.open = { wasm, handle };
    this.collect(batch);
  }
  feedText(piece) {
    const text2 = this.halfPair + piece;
    const isCut = (text2.charCodeAt(text2.length - 1) & 64512) === 55296;
    this.halfPair = isCut ? text2.slice(-1) : "";
    if (!scratch2 || scratch2.length < text2.length * 3) scratch2 = new Uint8Array(text2.length * 3);
    const length = encodeInto(isCut ? text2.slice(0, -1) : text2, scratch2);
    this.feedBytes(scratch2.subarray(0, length), true);
    return length;
  }
};
function* piecesOf(chunk, length) {
  for (let start2 = 0; start2 < chunk.length; start2 += length) {
    const end = start2 + length;
    yield typeof chunk === "string" ? chunk.slice(start2, end) : chunk.subarray(start2, end);
  }
}

// js/pgn/write.ts
function flatten(root) {
  const tape = [];
  const texts = [];
  const addComments = (comments) => {
    for (let index = 0; index < comments.length; index++) {
      tape.push(COMMENT);
      texts.push(comments[index]);
    }
  };
  const addNode2 = ({ move, _notes: notes }) => {
    if (notes !== NO_NOTES) addComments(checkedNotes(notes).commentsBefore);
    if (move !== void 0) tape.push(move);
    if (notes === NO_NOTES) return;
    for (let index = 0; index < notes.nags.length; index++) tape.push(NAG + notes.nags[index]);
    addComments(notes.comments);
  };
  const open = [];
  addNode2(root);
  for (let node = root; ; ) {
    const children = checkedChildren(node);
    if (children.length > 0) addNode2(node = children[0]);
    else if (open.length > 0) tape.push(CLOSE);
    else break;
    if (children.length === 1) continue;
    if (children.length > 1) open.push({ siblings: children, place: 0 });
    const variation = open[open.length - 1];
    if (++variation.place < variation.siblings.length) {
      tape.push(OPEN);
      addNode2(node = variation.siblings[variation.place]);
    } else node = open.pop().siblings[0];
  }
  return { tape: new Uint16Array(tape), comments: utf8(wellFormed(joinComments(texts), "A comment")) };
}
function joinTags(tags) {
  let text2 = "";
  for (const [name, value] of checkedTags(tags)) {
    if (name.includes(TERMINATOR) || value.includes(TERMINATOR)) {
      throw new ChessError(
        "invalid-argument",
        `The tag ${shown(name)} has a NUL, which PGN cannot hold`
      );
    }
    text2 += name + TERMINATOR + value + TERMINATOR;
  }
  return wellFormed(text2, "A tag");
}
function settingsOf({ comments, nags, variations, language, limits }) {
  const isOn = (value, name) => Number(flag(value, name) !== false);
  return [
    isOn(comments, "comments"),
    isOn(nags, "nags"),
    isOn(variations, "variations"),
    languageIndex(language),
    ...limitArguments(limits)
  ];
}
function writePgn(state, settings) {
  const { record: record2, tree } = state;
  const tags = utf8(state.tags ? joinTags(state.tags) : record2.tags);
  const { tape, comments } = tree ? flatten(tree.root) : record2;
  const unit = EVALUATION_UNITS.indexOf(tree?.unit ?? unitOfRecord(record2));
  const numbers = new Int32Array([Number(!tree), Number(record2.isStartRefused), unit, ...settings]);
  const wasm = enterSnapshot(startIn(state));
  return wasm.answer(wasm.calls.pgn_write(tags, tape, comments, numbers));
}

// js/pgn/game.ts
var Game = class Game {
  /** A game with no moves, from the usual start or from where `start` stands now. */
  constructor(start2) {
    const state = new GameState(this);
    if (start2 !== void 0) state.start = trackOf(start2).snapshot();
    hold(this, state);
  }
  /**
   * A game whose main line is the history of `position`. If `position.outcome(options)` ends it, its `Result`
   * is set, and after a flag fall its `Termination`.
   */
  static from(position, options2) {
    const track = trackOf(position);
    const moves = new Uint16Array(track.moves());
    const game = gameOf({ ...BLANK, tape: moves, mainline: moves });
    stateOf(game).start = track.start;
    const outcome2 = position.outcome(options2);
    const tags = outcome2 ? [["Result", resultOf(outcome2)]] : [];
    if (outcome2?.reason.startsWith("timeout")) tags.push(["Termination", "time forfeit"]);
    refillTags(game.tags, tags);
    return game;
  }
  /** Reads what `toJSON` gave, and checks every move. */
  static fromJSON(data) {
    const game = new Game();
    fillFromJSON(stateOf(game), data);
    return game;
  }
  /** The whole game as flat, plain data that is safe to store. `JSON.stringify` calls it. */
  toJSON() {
    return gameToJSON(stateOf(this));
  }
  /** An independent copy, which is not frozen and has no subscribers. */
  clone() {
    const { record: record2, start: start2, tags, tree, errors } = stateOf(this);
    const clone = gameOf(record2);
    Object.assign(stateOf(clone), {
      start: start2,
      tags: tags && watchedTags(new Map(tags), clone),
      tree: tree && copyTree(clone, tree),
      errors: errors && errorsFrom(errors.map((error) => error.toJSON()))
    });
    return clone;
  }
  /** It rises once with each edit of the game, its tags or its nodes. */
  get version() {
    return this._version;
  }
  /**
   * Calls `listener` at once and whenever `version` rises, and returns a function that ends that. It is always
   * the same function and needs no `this`, so it fits `useSyncExternalStore` and makes a game a Svelte store.
   */
  get subscribe() {
    const state = stateOf(this);
    const subscribe = (listener) => {
      if (typeof listener !== "function") throw refusal("listener", "a function", listener);
      return addListener(state, () => listener(state.game));
    };
    return state.subscribe ?? (state.subscribe = subscribe);
  }
  /** Raises `version` and calls the subscribers. No edit needs it. */
  notify() {
    beginChange(this);
    endChange(this);
  }
  /**
   * The game as frozen plain data, and the same object until the game changes. An edit renews its node and those
   * above it, and every other node stays the same object.
   */
  snapshot() {
    return snapshotOf(stateOf(this));
  }
  /** Makes this game what a snapshot of any game shows, as one change. Nodes that both have stay the same. */
  restore(snapshot) {
    const state = stateOf(this);
    if (state.isSnapshotCurrent && snapshot === state.snapshot) return;
    const checked = genuine.has(snapshot) ? snapshot : Game.fromJSON(jsonOfSnapshot(snapshot)).snapshot();
    restore(beginChange(this), checked);
    endChange(this);
  }
  /** The tags, to read and change. Assigning a `Map` copies it. */
  get tags() {
    const state = stateOf(this);
    return state.game === this ? tagsIn(state) : tagsThrough(this, tagsIn(state));
  }
  set tags(tags) {
    if (Object.prototype.toString.call(tags) !== "[object Map]") throw refusal("tags", "a Map", tags);
    const [state, entries] = [stateOf(this), [...tags]];
    if (areEqual(entries.flat(), [...tagsIn(state)].flat())) return;
    beginChange(this).tags = watchedTags(new Map(entries), state.game);
    endChange(this);
  }
  /** Every fault in the PGN. One in a side line loses no moves. Assign `[]` to accept a loss. */
  get errors() {
    return watchedErrors(stateOf(this));
  }
  set errors(errors) {
    if (areEqual(list(errors, "errors"), errorsIn(stateOf(this)))) return;
    beginChange(this).errors = [...errors];
    endChange(this);
  }
  /** The first of `errors`. */
  get error() {
    const state = stateOf(this);
    return (state.errors ?? state.record.errors).length > 0 ? this.errors[0] : void 0;
  }
  /**
   * The start, as the root of the editable tree.
   * @throws {ChessError} if the game is past the limits of a tree. It can still be replayed and written.
   */
  get root() {
    return treeIn(stateOf(this)).root;
  }
  /** Every node but the root, in the order of the PGN. */
  walk() {
    return walk(this.root);
  }
  /** The nodes of the main line, without the root. */
  mainlineNodes() {
    return lineFrom(this.root);
  }
  /** The node with this `path`, if the game has it. The root's is `''`. */
  nodeAt(path) {
    return follow(this.root, text(path, "path"), startIn(stateOf(this)));
  }
  /**
   * Adds the lines, comments and glyphs of `other` that this game lacks. The main line and the tags stay, and
   * so does a node's own clock, time and evaluation.
   * @throws {ChessError} if `other` has lost moves, unless `partial` is set; if the starts differ; or if the tree
   * would pass its limit.
   */
  merge(other, options2) {
    if (!(other instanceof Game)) throw refusal("other", "a Game from the same entry", other);
    if (!flag(options(options2).partial, "partial")) checkWhole(stateOf(other).record, other);
    if (mergeInto(treeIn(beginChange(this)), treeIn(stateOf(other)))) endChange(this);
  }
  /**
   * A new `Position` at the start.
   * @throws {ChessError} if the `FEN` or `Variant` tag was refused.
   */
  start() {
    const state = stateOf(this);
    checkStart(state.record);
    return positionOn(new Track(startIn(state)));
  }
  /** The moves of the main line. */
  mainline() {
    const { tree, record: record2 } = stateOf(this);
    return tree ? lineFrom(tree.root).map((node) => node.move) : codesOf(record2.mainline);
  }
  /**
   * A new `Position` at the end, with the main line as its history.
   * @throws {ChessError} as `start` does, or if the game was read with `tagsOnly`.
   */
  end() {
    return positionOn(replay(...lineOf(this)));
  }
  /**
   * The first ply of the main line at which `position` stands. Positions are equal as for repetition.
   * @throws {ChessError} as `end` does.
   */
  find(position) {
    return findPly(...lineOf(this), position);
  }
  /**
   * The Polyglot key of the start, and after each move of the main line.
   * @throws {ChessError} as `end` does.
   */
  keys() {
    return keysOf(...lineOf(this));
  }
  /** Where the game's text stands in the string or the bytes that were read, if that can be told. */
  get range() {
    return stateOf(this).record.range;
  }
  /**
   * The game in PGN's export format. It ends with a blank line, so games can be joined as they are.
   * @throws {ChessError} if the game has lost moves, to an error or to `tagsOnly`, unless `partial` is set;
   * or if the text would not read back the same.
   */
  toPgn(options2) {
    const given = options(options2);
    const [state, settings] = [stateOf(this), settingsOf(given)];
    if (!flag(given.partial, "partial")) checkWhole(state.record, this);
    return writePgn(state, settings);
  }
};
function trackOf(position) {
  if (!(position instanceof Position))
    throw refusal("position", "a Position from the same entry", position);
  return stateOf(position);
}
function lineOf(game) {
  const state = stateOf(game);
  checkStart(state.record);
  checkHasMoves(state.record);
  return [startIn(state), state.tree ? new Uint16Array(game.mainline()) : state.record.mainline];
}
function codesOf(moves) {
  const { length } = moves;
  const codes = new Array(length);
  for (let index = 0; index < length; index++) codes[index] = moves[index];
  return codes;
}
function gameOf(record2) {
  const game = new Game();
  stateOf(game).record = record2;
  return game;
}

// js/pgn/glyphs.ts
function nagSymbol(nag) {
  if (typeof nag !== "number") throw refusal("nag", "a number", nag);
  return NAG_SYMBOLS[nag] || void 0;
}

// js/pgn/sources.ts
const BLOB_SLICE = 1 << 18;
function asChunk(value) {
  if (typeof value === "string") return value;
  const tag = Object.prototype.toString.call(value);
  if (tag === "[object ArrayBuffer]") return new Uint8Array(value);
  return tag === "[object Uint8Array]" && ArrayBuffer.isView(value) ? value : void 0;
}
function checkedChunk(value, name) {
  const chunk = asChunk(value);
  if (chunk === void 0) throw refusal(name, "a string or a Uint8Array", value);
  return chunk;
}
function bytesOf2(blob) {
  if (typeof blob.arrayBuffer === "function") return blob.arrayBuffer();
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsArrayBuffer(blob);
  });
}
async function* slicesOf(blob) {
  for (let start2 = 0; start2 < blob.size; start2 += BLOB_SLICE)
    yield bytesOf2(blob.slice(start2, start2 + BLOB_SLICE));
}
function readsOf(stream2) {
  const reader = stream2.getReader();
  const release = () => reader.releaseLock();
  return {
    async next() {
      let next;
      try {
        return next = await reader.read();
      } finally {
        if (!next || next.done) release();
      }
    },
    return() {
      const cancelled = reader.cancel();
      release();
      return cancelled;
    }
  };
}
function chunksOf(source2) {
  const whole = asChunk(source2);
  if (whole !== void 0)
    return { open: () => [whole].values(), ...typeof whole !== "string" && { size: whole.length } };
  const any = Object(source2);
  if (typeof any.slice === "function" && typeof any.size === "number") {
    return { open: () => slicesOf(source2), size: any.size };
  }
  if (typeof any.getReader === "function") return { open: () => readsOf(source2) };
  const iterate = any[Symbol.asyncIterator] ?? any[Symbol.iterator];
  if (typeof iterate === "function") return { open: () => iterate.call(source2) };
  throw refusal("The source", "a Blob, a stream or an iterable of chunks", source2);
}
var ignore = () => {
};
var Source = class {
  constructor(source2) {
    this.state = "unread";
    const { open, size } = chunksOf(source2);
    this.given = source2;
    this.open = open;
    this.size = size;
  }
  /** The next chunk, or `undefined` at the end. */
  async read() {
    this.chunks ?? (this.chunks = this.open());
    this.state = "reading";
    const { done, value } = await this.chunks.next();
    if (this.state === "reading") this.state = done ? "closed" : "idle";
    return done ? void 0 : checkedChunk(value, "A chunk");
  }
  /** Does not wait, as a source that is stuck would hold up an abort. A failure to stop is of no use to the caller. */
  close() {
    const { state } = this;
    this.state = "closed";
    if (state !== "closed") this.stop(state === "idle").catch(ignore);
  }
  async stop(isBetweenReads) {
    const stream2 = Object(this.given);
    if (!isBetweenReads && typeof stream2.destroy === "function") {
      stream2.on?.("error", ignore);
      stream2.destroy();
    }
    await (this.chunks ?? this.open()).return?.(void 0);
  }
};

// js/pgn/read.ts
const MILLISECONDS_PER_TURN = 10;
const MOST_GAMES = 5e5;
const WHOLE_PIECE = 1 << 14;
const STREAM_PIECE = 1 << 13;
var Reading = class {
  constructor(options2, totalBytes) {
    const given = options(options2);
    refuseVariantOption(given, "each game's Variant tag");
    const { signal, onProgress } = given;
    if (signal !== void 0 && typeof signal?.aborted !== "boolean")
      throw refusal("signal", "an AbortSignal", signal);
    if (onProgress !== void 0 && typeof onProgress !== "function")
      throw refusal("onProgress", "a function", onProgress);
    this.reader = new RecordReader(given);
    this.signal = signal;
    this.onProgress = onProgress;
    this.size = totalBytes === void 0 ? {} : { totalBytes };
  }
  throwIfAborted() {
    if (this.signal?.aborted) throw this.signal.reason;
  }
  /** Reads a piece, or with none ends the input, and returns the games that this completes. */
  advance(piece) {
    this.throwIfAborted();
    const { reader, onProgress } = this;
    const records = piece === void 0 ? reader.finish() : reader.feed(piece);
    onProgress?.({ bytes: reader.bytes, ...this.size, games: reader.games });
    return records;
  }
};
function parsePgn(input, options2) {
  const chunk = checkedChunk(input, "A PGN");
  const reading = new Reading(options2, typeof chunk === "string" ? void 0 : chunk.length);
  const limit = integer(options2?.limits?.games ?? MOST_GAMES, "limits.games", 0, 2 ** 30);
  const records = [];
  let count2 = 0;
  try {
    for (const piece of [...piecesOf(chunk, WHOLE_PIECE), void 0]) {
      for (const record2 of reading.advance(piece)) {
        records.push(record2);
        count2 += 1 + record2.errors.length;
      }
      if (count2 > limit) throw tooManyGames(limit);
    }
  } finally {
    reading.reader.close();
  }
  return records.map((record2) => gameOf(record2));
}
function tooManyGames(limit) {
  const advice = "Use readPgn, which holds one game at a time, or raise limits.games.";
  return new ChessError(
    "limit-exceeded",
    `The PGN has more than the limit of ${limit} games and faults. ${advice}`
  );
}
function readPgn(source2, options2) {
  const chunks = new Source(source2);
  const reading = new Reading(options2, chunks.size);
  const close = closer(chunks, reading.signal);
  const games = stream(chunks, reading, close);
  for (const name of ["return", "throw"]) {
    const end = games[name].bind(games);
    games[name] = (value) => end(value).finally(close);
  }
  return games;
}
function closer(source2, signal) {
  const close = () => {
    signal?.removeEventListener("abort", close);
    source2.close();
  };
  if (signal?.aborted) close();
  else signal?.addEventListener("abort", close);
  return close;
}
async function* stream(source2, reading, close) {
  let turnStart = Date.now();
  const turnIsOver = () => Date.now() - turnStart >= MILLISECONDS_PER_TURN;
  const giveWay = async () => {
    await nextTask();
    turnStart = Date.now();
  };
  try {
    reading.reader.closeWhenCollected();
    for (let done = false; !done; ) {
      reading.throwIfAborted();
      const chunk = await unlessAborted(source2.read(), reading.signal);
      done = chunk === void 0;
      for (const piece of chunk === void 0 ? [void 0] : piecesOf(chunk, STREAM_PIECE)) {
        for (const record2 of reading.advance(piece)) {
          if (turnIsOver()) await giveWay();
          reading.throwIfAborted();
          yield gameOf(record2);
        }
        if (turnIsOver()) await giveWay();
      }
    }
  } finally {
    close();
    reading.reader.close();
  }
}
function unlessAborted(result, signal) {
  if (!signal) return result;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    if (signal.aborted) abort();
    result.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
function nextTask() {
  return new Promise((resolve) => {
    if (typeof MessageChannel !== "function") return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

// js/chessjs/constants.ts
const WHITE = "w";
const BLACK = "b";
const PAWN = "p";
const KNIGHT = "n";
const BISHOP = "b";
const ROOK = "r";
const QUEEN = "q";
const KING2 = "k";
const DEFAULT_POSITION = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const SQUARES = /* @__PURE__ */ SQUARE_NAMES.map((_, index) => SQUARE_NAMES[index ^ 56]);
const SEVEN_TAG_ROSTER = {
  Event: "?",
  Site: "?",
  Date: "????.??.??",
  Round: "?",
  White: "?",
  Black: "?",
  Result: "*"
};

// js/chessjs/headers.ts
var defaults;
function defaultTags() {
  defaults ?? (defaults = {
    ...SEVEN_TAG_ROSTER,
    WhiteTitle: null,
    BlackTitle: null,
    WhiteElo: null,
    BlackElo: null,
    WhiteUSCF: null,
    BlackUSCF: null,
    WhiteNA: null,
    BlackNA: null,
    WhiteType: null,
    BlackType: null,
    EventDate: null,
    EventSponsor: null,
    Section: null,
    Stage: null,
    Board: null,
    Opening: null,
    Variation: null,
    SubVariation: null,
    ECO: null,
    NIC: null,
    Time: null,
    UTCTime: null,
    UTCDate: null,
    TimeControl: null,
    SetUp: null,
    FEN: null,
    Termination: null,
    Annotator: null,
    Mode: null,
    PlyCount: null
  });
  return { ...defaults };
}
function hasTag(tags, name) {
  return Object.prototype.hasOwnProperty.call(tags, name);
}
function assign2(tags, name, value) {
  if (name !== "__proto__") tags[name] = value;
  else Object.defineProperty(tags, name, { value, writable: true, enumerable: true, configurable: true });
}
function setTag(tags, name, value) {
  assign2(tags, name, value ?? (typeof SEVEN_TAG_ROSTER[name] === "string" ? SEVEN_TAG_ROSTER[name] : null));
}
function tagsThatAreSet(tags) {
  const set = {};
  for (const name in tags) if (tags[name] !== null && hasTag(tags, name)) assign2(set, name, tags[name]);
  return set;
}

// js/chessjs/move-list.ts
function orderedCodes(wasm, from = COMPAT_NO_SQUARE, role = COMPAT_NO_ROLE, to = COMPAT_NO_SQUARE) {
  const codes = new Array(wasm.calls.compat_list(from, to, role, false));
  const { bytes } = wasm;
  for (let index = 0; index < codes.length; index++)
    codes[index] = bytes[2 * index] | bytes[2 * index + 1] << 8;
  return codes;
}
function sanOf2(wasm, code) {
  return code === NULL_MOVE2 ? "--" : wasm.read(wasm.calls.san(code, ENGLISH));
}
function orderedSans(wasm, from = COMPAT_NO_SQUARE, role = COMPAT_NO_ROLE) {
  const count2 = wasm.calls.compat_list(from, COMPAT_NO_SQUARE, role, true);
  const { bytes } = wasm;
  if (count2 * COMPAT_SAN_SLOT > bytes.length) return orderedCodes(wasm, from, role).map((code) => sanOf2(wasm, code));
  const text2 = wasm.read(count2 * COMPAT_SAN_SLOT);
  const sans2 = new Array(count2);
  for (let index = 0, start2 = 0; index < count2; index++, start2 += COMPAT_SAN_SLOT) {
    sans2[index] = text2.slice(start2, start2 + bytes[start2 + COMPAT_SAN_SLOT - 1]);
  }
  return sans2;
}

// js/chessjs/indexes.ts
function squareIndex(square2) {
  return typeof square2 === "string" ? findSquare(square2) : -1;
}
function colorIndex(color2) {
  return color2 === "w" ? 0 : color2 === "b" ? 1 : -1;
}
function roleIndex(type) {
  return ROLES.indexOf(type);
}

// js/chessjs/fen.ts
const EMPTY_BOARD = "8/8/8/8/8/8/8/8";
const SEE_VARIANTS = ". See 'quintessence-chess/variants'";
const VARIANT_PARTS = /^\S*(?:[nbrq]~|\[[pnbrq]*\]\s)|^(?:[^/\s]+\/){7}[^/\s]+\/[pnbrq]*\s|\s\+?\d\+\d(?:\s|$)/i;
function rankFault(rank) {
  const misfit = /\d\d|[^\dpnbrqkPNBRQK]/.exec(rank);
  if (misfit) return misfit[0].length > 1 ? "consecutive number" : "invalid piece";
  let width = 0;
  for (const symbol of rank) width += symbol <= "9" ? +symbol : 1;
  return width === 8 ? void 0 : "too many squares in rank";
}
function takesFileLetters(board, castling, chess960) {
  if (chess960 !== void 0) return chess960;
  const letters = castling.match(/[a-h]/gi);
  if (!letters) return false;
  const ranks = wellFormedBoard(board).split("/");
  return letters.every((letter) => {
    const file = "abcdefgh".indexOf(letter.toLowerCase());
    return letter <= "H" ? ranks[7][file] === "R" : ranks[0][file] === "r";
  });
}
function fenFault(fen, chess960) {
  const fault = firstFault(fen.split(/\s+/), chess960);
  return fault && `Invalid FEN: ${fault}${VARIANT_PARTS.test(fen) ? SEE_VARIANTS : ""}`;
}
function firstFault(fields, chess960) {
  if (fields.length !== 6) return "must contain six space-delimited fields";
  const [board, turn, castling, passed, halfmoves, fullmoves] = fields;
  if (!(parseInt(fullmoves, 10) > 0)) return "move number must be a positive integer";
  if (!(parseInt(halfmoves, 10) >= 0)) return "half move counter number must be a non-negative integer";
  if (!/^(-|[a-h][36])$/.test(passed)) return "en-passant square is invalid";
  const misfit = takesFileLetters(board, castling, chess960) ? /[^a-hkq-]/i : /[^kq-]/i;
  if (misfit.test(castling)) return "castling availability is invalid";
  if (turn !== "w" && turn !== "b") return "side-to-move is invalid";
  const ranks = board.split("/");
  if (ranks.length !== 8) return "piece data does not contain 8 '/'-delimited rows";
  for (const rank of ranks) {
    const fault = rankFault(rank);
    if (fault) return `piece data is invalid (${fault})`;
  }
  if (passed[1] === (turn === "w" ? "3" : "6")) return "illegal en-passant square";
  for (const [side, king] of [
    ["white", "K"],
    ["black", "k"]
  ]) {
    if (!board.includes(king)) return `missing ${side} king`;
    if (board.indexOf(king) !== board.lastIndexOf(king)) return `too many ${side} kings`;
  }
  return /p/i.test(ranks[0] + ranks[7]) ? "some pawns are on the edge rows" : void 0;
}
function validateFen(fen) {
  const error = fenFault(fen)?.replace(SEE_VARIANTS, "");
  return error ? { ok: false, error } : { ok: true };
}
function padded(fen) {
  const fields = fen.split(/\s+/);
  if (fields.length < 2 || fields.length > 5) return fen;
  return [...fields, ...["-", "-", "0", "1"].slice(fields.length - 2)].join(" ");
}
function wellFormedBoard(text2) {
  const board = new Array(64).fill("1");
  let place = 0;
  for (const symbol of text2) {
    if (symbol === "/") place += 8;
    else if (symbol >= "0" && symbol <= "9") place += +symbol;
    else {
      const fits = "pPnNbBrRqQ".includes(symbol) || "kK".includes(symbol) && !board.includes(symbol);
      if (fits && !(place & ~119)) board[place + (place & 7) >> 1] = symbol;
      place++;
    }
  }
  return board.join("").replace(/.{8}(?!$)/g, "$&/");
}
function counter(text2) {
  return Math.min(Math.max(parseInt(text2, 10) || 0, 0), 1e9);
}
function wellFormedFields(fen, chess960) {
  const [board, turn, castling = "", passed = "", halfmoves = "", fullmoves = ""] = fen.split(/\s+/);
  const rights = castling.match(takesFileLetters(board, castling, chess960) ? /[a-hkq]/gi : /[kq]/gi);
  return [
    wellFormedBoard(board),
    turn === "b" ? "b" : "w",
    [...new Set(rights)].join("") || "-",
    /^[a-h][1-8]$/.test(passed) ? passed : "-",
    `${counter(halfmoves)}`,
    `${counter(fullmoves)}`
  ];
}

// js/chessjs/ply.ts
var Ply = class Ply {
  constructor(snapshot, passed, step, sinceEdit = 0) {
    this.snapshot = snapshot;
    this.passed = passed;
    this.step = step;
    this.sinceEdit = sinceEdit;
    /** The FEN, once it has been written. */
    this.knownFen = void 0;
  }
  static empty(chess960) {
    var _a;
    return emptyBoards[_a = +chess960] ?? (emptyBoards[_a] = Ply.fromFen(EMPTY_BOARD, chess960));
  }
  /** Reads any text. With `chess960` undefined, the board decides. */
  static fromFen(fen, chess960) {
    if (fen === DEFAULT_POSITION && !chess960) return usualStart2 ?? (usualStart2 = new Ply(startSnapshot(), COMPAT_NO_SQUARE));
    const fields = wellFormedFields(fen, chess960);
    const passed = squareIndex(fields[3]);
    const wasm = instance();
    unload(wasm);
    wasm.calls.compat_read_fen(wasm.write(fields.join(" ")), chess960);
    return new Ply(takeWorking(wasm), passed < 0 ? COMPAT_NO_SQUARE : passed);
  }
  /** Makes this the working position. */
  enter() {
    return enterSnapshot(this.snapshot);
  }
  fen() {
    if (this.knownFen !== void 0) return this.knownFen;
    const wasm = this.enter();
    return this.knownFen = wasm.read(wasm.calls.compat_fen());
  }
  /** The position after a move, if that is legal. */
  after(code) {
    const wasm = this.enter();
    const passed = wasm.calls.compat_play(code);
    if (passed < 0) return void 0;
    const step = { code, from: this, count: (this.step?.count ?? 0) + 1 };
    return new Ply(takeWorking(wasm), passed, step, this.sinceEdit + 1);
  }
  /** The position before the last move, with the edits since then on squares that the move left alone. */
  before() {
    if (!this.step || this.sinceEdit > 0) return this.step?.from;
    const { code, from } = this.step;
    const wasm = from.enter();
    copyWords(this.snapshot, wasm.snapshot);
    wasm.calls.compat_take_back(code);
    return new Ply(takeWorking(wasm), from.passed, from.step);
  }
  /** The position with a piece, or none, on a square. It must not be a side's second king. */
  withPiece(square2, color2, role) {
    if (colorOn(this.snapshot, square2) === color2 && roleOn(this.snapshot, square2) === role) return this;
    const wasm = this.enter();
    wasm.calls.compat_put(square2, color2, role);
    return new Ply(takeWorking(wasm), COMPAT_NO_SQUARE, this.step);
  }
  /** The position with as many of a set of castling rights as its board allows. */
  withRights(rights) {
    const wasm = this.enter();
    wasm.calls.compat_set_rights(rights);
    return new Ply(takeWorking(wasm), this.passed, this.step);
  }
  /** The castling rights `K`, `Q`, `k` and `q` as the lowest bits, with Rust's other verdicts above them. */
  status() {
    return this.enter().calls.compat_status();
  }
  hash() {
    return this.enter().calls.compat_hash(this.passed, !this.step);
  }
  /** Rust is asked about each earlier position with the same board. */
  isThreefold() {
    const count2 = this.step?.count ?? 0;
    let left = this.sinceEdit < count2 ? count2 : halfmovesOf(this.snapshot);
    for (let found = 0, step = this.step; step && left > 0; left--, step = step.from.step) {
      if (!haveSameBoard(step.from.snapshot, this.snapshot)) continue;
      const wasm = this.enter();
      copyWords(step.from.snapshot, wasm.snapshot);
      if (wasm.calls.compat_repeats() && ++found === 2) return true;
    }
    return false;
  }
};
var usualStart2;
var emptyBoards = [];
function takeWorking(wasm) {
  return wasm.loaded = takeSnapshot(wasm);
}
function haveSameBoard(one, other) {
  for (let word = SNAPSHOT_PLIES / 4 - 1; word >= 0; word--) if (one[word] !== other[word]) return false;
  return true;
}

// js/chessjs/move.ts
function findMove2(ply, from, to, promotion) {
  if ((from | to) < 0) return -1;
  const role = roleIndex(promotion);
  return ply.enter().calls.compat_find(from, to, role < 0 ? COMPAT_NO_ROLE : role);
}
function currentPly(chess) {
  if (!chess?._state) throw new TypeError("A Move needs a Chess");
  return chess._state.ply();
}
function internalCode(ply, move) {
  if (typeof move !== "object") throw new TypeError("A move must be an object");
  const [from, to] = [move.from, move.to].map((square2) => square2 + (square2 & 7) >> 1 ^ 56);
  const code = findMove2(ply, from, to, move.promotion);
  if (code < 0) throw new Error(`Invalid move: ${JSON.stringify(move)}`);
  return code;
}
function optionalRole(index) {
  return index === COMPAT_NO_ROLE ? void 0 : ROLES[index];
}
var Move = class {
  constructor(source2, move) {
    const ply = source2 instanceof Ply ? source2 : currentPly(source2);
    const code = source2 === ply ? move : internalCode(ply, move);
    const wasm = ply.enter();
    const text2 = wasm.read(wasm.calls.compat_describe(code, ply.knownFen === void 0));
    const facts = wasm.bytes;
    this.color = COLORS[facts[0]];
    this.from = SQUARE_NAMES[facts[1]];
    this.to = SQUARE_NAMES[facts[2]];
    this.piece = ROLES[facts[3]];
    this.captured = optionalRole(facts[4]);
    this.promotion = optionalRole(facts[5]);
    this.flags = COMPAT_MOVE_FLAGS[facts[6]];
    const sanEnd = facts[7];
    const afterEnd = sanEnd + facts[8];
    this.san = text2.slice(COMPAT_MOVE_FACTS, sanEnd);
    this.lan = this.from + this.to + (this.promotion ?? "");
    this.before = ply.knownFen ?? (ply.knownFen = text2.slice(afterEnd));
    this.after = text2.slice(sanEnd, afterEnd);
  }
  /** Whether the move takes the piece on its target. That is false for en passant, as in chess.js. */
  isCapture() {
    return this.flags.includes("c");
  }
  /** Whether a pawn promotes. */
  isPromotion() {
    return this.flags.includes("p");
  }
  /** Whether a pawn captures in passing. */
  isEnPassant() {
    return this.flags.includes("e");
  }
  /** Whether the move is `O-O`. */
  isKingsideCastle() {
    return this.flags.includes("k");
  }
  /** Whether the move is `O-O-O`. */
  isQueensideCastle() {
    return this.flags.includes("q");
  }
  /** Whether a pawn steps two squares. */
  isBigPawn() {
    return this.flags.includes("b");
  }
};

// js/chessjs/history.ts
function lineTo(last) {
  const line = [];
  for (let ply = last; ply; ply = ply.before()) line.push(ply);
  return line.reverse();
}
function moveBetween(before, after) {
  const { code, from } = after.step;
  const played = new Move(from, code);
  if (before === from) return played;
  const replayed = before.after(code) && new Move(before, code);
  if (replayed?.flags === played.flags) return replayed;
  return Object.assign(played, { before: before.fen(), after: after.fen() });
}
function sanBetween(before, after) {
  const { code, from } = after.step;
  return before === from ? sanOf2(from.enter(), code) : moveBetween(before, after).san;
}
function movesOf(line, describe3) {
  return line.slice(1).map((after, index) => describe3(line[index], after));
}

// js/chessjs/move-text.ts
function bare(text2) {
  text2 = text2.replace("=", "");
  let end = text2.length;
  while (text2[end - 1] === "!" || text2[end - 1] === "?") end--;
  if (text2[end - 1] === "+" || text2[end - 1] === "#") end--;
  return text2.slice(0, end);
}
function readMove(ply, text2, strict) {
  if (text2.length > COMPAT_LONGEST_MOVE) return -1;
  let word = bare(text2);
  if (word === "--") return NULL_MOVE2;
  if (!strict && word[0] === "0") word = word === "0-0" ? "O-O" : word === "0-0-0" ? "O-O-O" : "";
  const wasm = ply.enter();
  const code = wasm.calls.find_text(wasm.write(word), false, ENGLISH);
  if (code >= 0) {
    const san = sanOf2(wasm, code);
    if (san === text2 || bare(san) === word) return code;
  }
  if (strict) return -1;
  const isContested = /^P[a-h]x?[a-h][1-8]$/.test(word) && fitting(ply, `N${word.slice(1)}`).length > 0;
  const codes = isContested ? [] : fitting(ply, word);
  return codes.length === 1 ? codes[0] : -1;
}
function fitting(ply, word) {
  const parts = /([pnbrqkPNBRQK])?([a-h][1-8])x?-?([a-h][1-8])([nbrqNBRQ])?/.exec(word) ?? /([pnbrqkPNBRQK])?([a-h]?[1-8]?)x?-?([a-h][1-8])([nbrqNBRQ])?/.exec(word);
  if (!parts) return [];
  const [, letter, origin, target, promotion] = parts;
  const piece = letter?.toLowerCase() ?? impliedPiece(word);
  return orderedCodes(ply.enter(), void 0, void 0, findSquare(target)).filter((code) => {
    const move = new Move(ply, code);
    if (piece && piece !== move.piece) return false;
    if (!origin) return bare(move.san).replace("x", "") === word;
    return move.from.includes(origin) && (!promotion || promotion.toLowerCase() === move.promotion);
  });
}
function impliedPiece(word) {
  if (/^[a-h]/.test(word)) return word.split(/[a-h]\d/, 3).length > 2 ? "" : "p";
  return word[0].toLowerCase().replace("o", "k");
}

// js/chessjs/queries.ts
function inReadingOrder(squares, count2) {
  const names = new Array(count2);
  for (let index = 0; index < count2; index++) {
    let place = 0;
    for (let other = 0; other < count2; other++) if ((squares[other] ^ 56) < (squares[index] ^ 56)) place++;
    names[place] = SQUARE_NAMES[squares[index]];
  }
  return names;
}
function rankOf(snapshot, rank) {
  const squares = new Array(8);
  for (let file = 0; file < 8; file++) {
    const square2 = rank * 8 + file;
    const color2 = colorOn(snapshot, square2);
    squares[file] = color2 < 0 ? null : { square: SQUARE_NAMES[square2], type: ROLES[roleOn(snapshot, square2)], color: COLORS[color2] };
  }
  return squares;
}
var ChessQueries = class {
  /** The FEN. It has an en passant square only if the capture is legal, unless that is forced. */
  fen({ forceEnpassantSquare } = {}) {
    const ply = this._state.ply();
    if (!forceEnpassantSquare) return ply.fen();
    return ply.fen().replace(/\S+(?= \d+ \d+$)/, SQUARE_NAMES[ply.passed] ?? "-");
  }
  /** A text diagram. */
  ascii() {
    const wasm = this._state.ply().enter();
    return wasm.read(wasm.calls.diagram(false));
  }
  /** The ranks from the eighth down, each from the a-file on. */
  board() {
    const { snapshot } = this._state.ply();
    return [7, 6, 5, 4, 3, 2, 1, 0].map((rank) => rankOf(snapshot, rank));
  }
  /** The piece on a square. */
  get(square2) {
    const { snapshot } = this._state.ply();
    const index = squareIndex(square2);
    const color2 = index < 0 ? -1 : colorOn(snapshot, index);
    return color2 < 0 ? void 0 : { type: ROLES[roleOn(snapshot, index)], color: COLORS[color2] };
  }
  /** The squares that hold such a piece, from a8 on. */
  findPiece(piece) {
    const [color2, role] = [colorIndex(piece.color), roleIndex(piece.type)];
    const { snapshot } = this._state.ply();
    const squares = [];
    if ((color2 | role) < 0) return squares;
    for (let rank = 7; rank >= 0; rank--) {
      let files = piecesIn(snapshot, rank >> 2, color2, role) >>> (rank & 3) * 8 & 255;
      for (let square2 = rank * 8; files > 0; square2++, files >>= 1) {
        if (files & 1) squares.push(SQUARE_NAMES[square2]);
      }
    }
    return squares;
  }
  /** The side to move. */
  turn() {
    return COLORS[turnOf(this._state.ply().snapshot)];
  }
  /** The number of the move, from 1. */
  moveNumber() {
    return fullmovesOf(this._state.ply().snapshot);
  }
  /** chess.js's 64-bit hash of the position, in hexadecimal. `Position` has the Polyglot key. */
  hash() {
    return this._state.ply().hash().toString(16);
  }
  /**
   * @internal How often each position has stood, by hash; an empty board is no position. chess.js has no
   * public count of repetitions, so programs and its tests read this private one.
   */
  get _positionCount() {
    const counts = /* @__PURE__ */ new Map();
    for (const ply of lineTo(this._state.ply())) {
      const hash = ply.hash();
      if (!ply.fen().startsWith(EMPTY_BOARD)) counts.set(hash, (counts.get(hash) ?? 0) + 1);
    }
    return counts;
  }
  /** @internal */
  _getPositionCount(hash) {
    return this._positionCount.get(hash) ?? 0;
  }
  /** A square's shade, or null if it is no square. */
  squareColor(square2) {
    const index = squareIndex(square2);
    return index < 0 ? null : index + (index >> 3) & 1 ? "light" : "dark";
  }
  /** Whether a side still has the right to castle short (`k`) and long (`q`). */
  getCastlingRights(color2) {
    const side = colorIndex(color2);
    const rights = side < 0 ? 0 : this._state.ply().status() >> 2 * side;
    return { k: (rights & 1) > 0, q: (rights & 2) > 0 };
  }
  /** The pieces that attack a square, pinned or not, from a8 on. By default they are the mover's. */
  attackers(square2, attackedBy) {
    const ply = this._state.ply();
    const index = squareIndex(square2);
    const side = attackedBy ? colorIndex(attackedBy) : turnOf(ply.snapshot);
    if ((index | side) < 0) return [];
    const wasm = ply.enter();
    const count2 = wasm.calls.attackers(index, side);
    return inReadingOrder(wasm.bytes, count2);
  }
  /** Whether a side attacks a square. */
  isAttacked(square2, attackedBy) {
    const index = squareIndex(square2);
    const side = colorIndex(attackedBy);
    return (index | side) >= 0 && this._state.ply().enter().calls.attackers(index, side) > 0;
  }
  /** Whether the move between two squares is legal, and needs a `promotion`. */
  isPromotion({ from, to }) {
    const [origin, target] = [squareIndex(from), squareIndex(to)];
    return (origin | target) >= 0 && this._state.ply().enter().calls.is_promotion(origin, target);
  }
  /** Whether the side to move is in check. */
  isCheck() {
    return (this._state.ply().status() & COMPAT_IN_CHECK) > 0;
  }
  /** The same as `isCheck`. */
  inCheck() {
    return this.isCheck();
  }
  /** Whether the side to move is mated. */
  isCheckmate() {
    return this._state.ply().enter().calls.is_checkmate();
  }
  /** Whether the side to move has no move, and is not in check. */
  isStalemate() {
    return this._state.ply().enter().calls.is_stalemate();
  }
  /** Whether neither side has the pieces to mate. */
  isInsufficientMaterial() {
    return this._state.ply().enter().calls.compat_lacks_material();
  }
  /** Whether the position has stood three times or more. */
  isThreefoldRepetition() {
    return this._state.ply().isThreefold();
  }
  /** Whether each side has made 50 moves without a capture or a pawn move, and the last did not mate. */
  isDrawByFiftyMoves() {
    return (this._state.ply().status() & COMPAT_FIFTY_MOVES) > 0;
  }
  /** Whether the game is drawn, or a draw can be claimed. Moves may still be made. */
  isDraw() {
    return this.isDrawByFiftyMoves() || this.isStalemate() || this.isInsufficientMaterial() || this.isThreefoldRepetition();
  }
  /** Whether there is mate or `isDraw`. */
  isGameOver() {
    return this.isCheckmate() || this.isDraw();
  }
  moves({ verbose, square: square2, piece } = {}) {
    const from = square2 ? squareIndex(square2.toLowerCase()) : void 0;
    const role = piece?.toLowerCase() ? roleIndex(piece.toLowerCase()) : void 0;
    const ply = this._state.ply();
    if (from === -1 || role === -1) return [];
    if (from !== void 0 && colorOn(ply.snapshot, from) !== turnOf(ply.snapshot)) return [];
    if (!verbose) return orderedSans(ply.enter(), from, role);
    return orderedCodes(ply.enter(), from, role).map((code) => new Move(ply, code));
  }
  /**
   * The number of move sequences of length `depth`.
   * @throws {ChessError} above depth 20.
   */
  perft(depth) {
    const plies = depth >= 0 ? Math.min(Math.ceil(depth), 255) : 1;
    const wasm = this._state.ply().enter();
    return wasm.answer(wasm.calls.perft(plies, true));
  }
};

// js/chessjs/state.ts
function stateOf2(ply, { tags, comments }) {
  return { ply: () => ply, notes: Object.preventExtensions({ tags, comments }) };
}
function notesToChange(game) {
  const state = game._state;
  game._state = state;
  return state.notes;
}
function notesChanged(game) {
  game._state = { ...game._state };
}
function startFrom(text2, chess960, skipValidation) {
  const fen = text2 === DEFAULT_POSITION ? text2 : padded(text2);
  const fault = !skipValidation && fen !== DEFAULT_POSITION && fenFault(fen, chess960);
  if (fault) throw new Error(fault);
  return { ply: Ply.fromFen(fen, chess960 === void 0 ? void 0 : !!chess960), fen };
}
function noteStart(tags, fen) {
  const isUsual = fen === DEFAULT_POSITION;
  tags.SetUp = isUsual ? null : "1";
  tags.FEN = isUsual ? null : fen;
}
function newGame({ ply, fen }, tags = defaultTags()) {
  const state = stateOf2(ply, { tags, comments: /* @__PURE__ */ new Map() });
  noteStart(tags, fen);
  if (isChess960(ply.snapshot)) tags.Variant ?? (tags.Variant = "Chess960");
  return state;
}

// js/chessjs/read-pgn.ts
function namesChess960(variant) {
  const wasm = instance();
  const verdict = wasm.calls.compat_names_chess960(wasm.write(variant));
  if (verdict === void 0 && /960|fischer|frc|9lx|freestyle/i.test(variant)) {
    throw new Error(`Invalid PGN: the variant '${variant}' is not supported${SEE_VARIANTS}`);
  }
  return verdict ?? false;
}
function adviseOnVariant(error, pgn) {
  const variant = /\[Variant "([^"]{1,99})"/i.exec(pgn)?.[1];
  if (!variant || !(error instanceof Error) || error instanceof ChessError) return;
  const wasm = instance();
  const isOther = wasm.calls.compat_names_chess960(wasm.write(variant)) === void 0;
  if (isOther && !error.message.endsWith(SEE_VARIANTS))
    error.message = error.message.replace(/\.?$/, SEE_VARIANTS);
}
function tagValue(tags, wanted) {
  let found;
  for (const [name, value] of tags) if (name.toLowerCase() === wanted) found = value;
  return found;
}
function readPgn2(pgn, strict, chess960) {
  const variant = tagValue(pgn.tags, "variant");
  const rules = variant !== void 0 && namesChess960(variant) || chess960;
  let state = newGame(startFrom(DEFAULT_POSITION, chess960));
  const { tags } = state.notes;
  for (const [name, value] of pgn.tags) setTag(tags, name, value);
  const needsFen = strict && pgn.tags.get("SetUp") === "1";
  let fen = needsFen ? pgn.tags.get("FEN") : void 0;
  if (!strict) fen = tagValue(pgn.tags, "fen") || void 0;
  if (needsFen && fen === void 0) {
    return { state, error: new Error("Invalid PGN: FEN tag must be supplied with SetUp tag") };
  }
  const fault = fen !== void 0 && fenFault(padded(fen), rules);
  if (fault) return { state, error: new Error(fault) };
  if (fen !== void 0 || rules !== chess960)
    state = newGame(startFrom(fen ?? DEFAULT_POSITION, rules, true), tags);
  const { comments } = state.notes;
  let ply = state.ply();
  for (let index = 0; ; index++) {
    const comment = pgn.comments.get(index);
    if (comment !== void 0) comments.set(ply.fen(), comment);
    if (index === pgn.moves.length) break;
    const code = readMove(ply, pgn.moves[index], strict);
    const next = code >= 0 && ply.after(code);
    if (!next) {
      return {
        state: stateOf2(ply, state.notes),
        error: new Error(`Invalid move in PGN: ${pgn.moves[index]}`)
      };
    }
    ply = next;
  }
  if (pgn.result) setTag(tags, "Result", pgn.result);
  return { state: stateOf2(ply, state.notes) };
}

// js/chessjs/scan-pgn.ts
const MAX_LENGTH = 4 * 2 ** 20;
const MAX_TAGS = 1024;
const MAX_MOVES3 = 3e5;
function checkLimit(count2, limit, unit) {
  if (count2 > limit) throw new ChessError("limit-exceeded", `The PGN is past the limit of ${limit} ${unit}`);
}
const BLANKS = /[ \t\r\n]*/y;
const TAG_START = /[ \t\r\n]*\[[ \t\r\n]*([\w+#=:-]+)[ \t\r\n]*"/y;
const TAG_END = /"[ \t\r\n]*\]/y;
const COMMENT2 = /\{([^}]*)\}|;([^\r\n]*)/y;
const NEXT_COMMENT = /[ \t\r\n]*(?:\{([^}]*)\}|;([^\r\n]*))/y;
const NUMBER = /\d*\.[ \t\r\n]*\.*/y;
const MOVE = /[NBRQK]?[a-h]?[1-8]?x?[a-h][1-8](?:=[NBRQ])?(?=\d+\.)|--(?![-=+#a-zA-Z])|(?:O-O(?:-O)?|0-0(?:-0)?|[a-zA-Z][a-zA-Z1-8=-]+)[+#]?/y;
const PLAIN_GAP = /[ \t\r\n]+(?=\w)/y;
const SUFFIX = /[!?]{1,2}/y;
const NAG2 = /[ \t\r\n]*\$\d+/y;
const OPENING = /[ \t\r\n]*\(/y;
const CLOSING = /\)/y;
const RESULT = /1-0|0-1|1\/2-1\/2|\*/y;
const COMMENT_NAMES = ["brace comment", "rest of line comment"];
var Scanner = class {
  constructor(text2) {
    this.text = text2;
    /** What has been looked for here in vain. */
    this.expected = [];
    this.at = text2[0] === "\uFEFF" ? 1 : 0;
  }
  /** Moves past `pattern` if it stands here, and returns that text or ''. If not, an error here will list `name`. */
  take(pattern, name) {
    const { at, text: text2 } = this;
    pattern.lastIndex = at;
    this.note(pattern.test(text2) ? pattern.lastIndex : at, name);
    return this.at > at ? text2.slice(at, this.at) : "";
  }
  /** As `take`, but it returns the groups. */
  takeGroups(pattern, name) {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    this.note(match ? pattern.lastIndex : this.at, name);
    return match;
  }
  note(end, name) {
    if (end > this.at) this.expected = [];
    else if (name) this.expected.push(name);
    this.at = end;
  }
  /** A tag's name and value. */
  tag() {
    const { text: text2 } = this;
    TAG_START.lastIndex = this.at;
    const name = TAG_START.exec(text2)?.[1];
    if (name === void 0) return void this.expected.push("tag pair");
    const start2 = TAG_START.lastIndex;
    let end = start2;
    while (end < text2.length && text2[end] !== '"') end += text2[end] === "\\" ? 2 : 1;
    if (this.closeTag(end)) return [name, unescaped(text2.slice(start2, end))];
    end = text2.indexOf('"', start2);
    if (end >= 0 && this.closeTag(end)) return [name, text2.slice(start2, end)];
    return void this.expected.push("tag pair");
  }
  closeTag(quote) {
    TAG_END.lastIndex = quote;
    const isClosed = TAG_END.test(this.text);
    if (isClosed) this.note(TAG_END.lastIndex, void 0);
    return isClosed;
  }
  /** Comments in a row make one. */
  comment() {
    let match = this.takeGroups(COMMENT2);
    if (!match) return void this.expected.push(...COMMENT_NAMES);
    const texts = [];
    for (; match; match = this.takeGroups(NEXT_COMMENT)) {
      texts.push(match[1]?.replace(/[\r\n]+/g, " ") ?? match[2].trim());
    }
    return texts.join(" ");
  }
};
function unescaped(value) {
  return value.includes("\\") ? value.replace(/\\(["\\])/g, "$1") : value;
}
function scanTags(scanner) {
  const tags = /* @__PURE__ */ new Map();
  const decisive = /* @__PURE__ */ new Map();
  for (let tag; tag = scanner.tag(); ) {
    const [name, value] = tag;
    checkLimit(tags.set(name, value).size, MAX_TAGS, "tags");
    if (!/^(fen|variant)$/i.test(name)) continue;
    if ((decisive.get(name.toLowerCase()) || value) !== value)
      throw new Error(`Invalid PGN: two different ${name} tags`);
    decisive.set(name.toLowerCase(), value);
  }
  return tags;
}
function scanPgn(given, newlineChar = "\r?\n") {
  checkLimit(given.length, MAX_LENGTH, "characters");
  const text2 = newlineChar === "\r?\n" ? given : given.replace(new RegExp(newlineChar, "g"), "\n");
  const scanner = new Scanner(text2);
  const game = {
    text: text2,
    tags: scanTags(scanner),
    moves: [],
    comments: /* @__PURE__ */ new Map(),
    result: "",
    countsBack: false
  };
  let lastNumber = 0;
  let lastMoveIsNumbered = false;
  let depth = 0;
  let outside;
  const fail = () => syntaxError(text2, ...depth > 0 ? outside : [scanner.at, scanner.expected]);
  const keepComment = () => {
    const comment = scanner.comment();
    if (comment !== void 0 && depth === 0) game.comments.set(game.moves.length, comment);
  };
  scanner.take(BLANKS);
  keepComment();
  for (let followsMove = false; ; ) {
    if (followsMove) {
      const { at, expected } = scanner;
      if (scanner.take(OPENING, "variation")) {
        if (depth++ === 0) outside = variationFault(at, scanner.at - 1, expected);
        keepComment();
        followsMove = false;
      }
    }
    scanner.take(BLANKS);
    const number = scanner.take(NUMBER, "move number");
    if (number) scanner.take(BLANKS);
    const move = scanner.take(MOVE, "standard algebraic notation");
    if (move) {
      if (depth === 0) {
        checkLimit(game.moves.push(move), MAX_MOVES3, "half-moves");
        lastMoveIsNumbered = number !== "";
        const count2 = lastMoveIsNumbered && parseInt(number, 10) || lastNumber;
        game.countsBack || (game.countsBack = count2 < lastNumber);
        lastNumber = count2;
      }
      if (scanner.take(PLAIN_GAP)) {
        scanner.expected = [...COMMENT_NAMES, "variation"];
        followsMove = false;
        continue;
      }
      scanner.take(SUFFIX, "suffix annotation");
      while (scanner.take(NAG2, "NAG")) ;
      scanner.take(BLANKS);
      keepComment();
    } else if (number) throw fail();
    else if (depth === 0) break;
    else if (scanner.take(CLOSING)) depth--;
    else throw fail();
    followsMove = true;
  }
  game.result = scanner.take(RESULT, "game termination marker");
  if (game.result) {
    scanner.take(BLANKS);
    keepComment();
    scanner.take(BLANKS);
    scanner.expected = [];
  }
  scanner.expected.push("end of input");
  if (scanner.at < text2.length) throw fail();
  if (!game.result && !lastMoveIsNumbered) dropResultFromMoves(game);
  return game;
}
function dropResultFromMoves({ tags, moves, comments }) {
  if (moves.length === 0 || moves[moves.length - 1] !== tags.get("Result")) return;
  const comment = comments.get(moves.length);
  moves.pop();
  if (comment !== void 0)
    comments.set(moves.length, [comments.get(moves.length), comment].filter(Boolean).join(" "));
}
function variationFault(start2, opening, expected) {
  const others = ["end of input", "game termination marker", "move number", "standard algebraic notation"];
  return [opening, start2 === opening ? [...expected, "variation", ...others] : others];
}
function syntaxError(text2, offset, wanted) {
  const names = [...wanted, "whitespace"].sort();
  const found = text2[offset] ?? null;
  const list2 = `${names.slice(0, -1).join(", ")}${names.length > 2 ? "," : ""} or whitespace`;
  const message = `Expected ${list2} but ${found === null ? "end of input" : quoted(found)} found.`;
  const place = (end) => {
    let [line, lineStart] = [1, 0];
    for (let at = 0; at < end; at++) if (text2[at] === "\n") [line, lineStart] = [line + 1, at + 1];
    return { offset: end, line, column: end - lineStart + 1 };
  };
  return Object.assign(new SyntaxError(message), {
    expected: names.map(
      (description) => description === "end of input" ? { type: "end" } : { type: "other", description }
    ),
    found,
    location: { source: void 0, start: place(offset), end: place(found === null ? offset : offset + 1) }
  });
}
function quoted(character) {
  const unit = character.charCodeAt(0);
  if (unit > 31 && (unit < 127 || unit > 159)) return `"${character.replace(/["\\]/, "\\$&")}"`;
  return unit ? `"\\x${unit.toString(16).toUpperCase().padStart(2, "0")}"` : '"\\0"';
}

// js/chessjs/write-pgn.ts
function writePgn2({ ply, notes: { tags, comments } }, newline, maxWidth) {
  let text2 = "";
  for (const name of Object.keys(tags)) if (tags[name]) text2 += tagPair(name, `${tags[name]}`) + newline;
  if (ply().step) text2 += newline;
  const result = /^(1-0|0-1|1\/2-1\/2)$/.test(`${tags.Result}`) ? `${tags.Result}` : "*";
  const groups = [...movePairs(lineTo(ply()), comments), result];
  return text2 + (maxWidth === 0 ? groups.join(" ") : wrapped(groups, newline, maxWidth));
}
function tagPair(name, value) {
  const symbol = name.replace(/[^\w+#=:-]|^$/g, "_");
  return `[${symbol} "${value.replace(/["\\]/g, "\\$&").replace(/[\r\n]+/g, " ")}"]`;
}
function braced(comment) {
  const text2 = comment.replace(/\}/g, "]");
  return `{${/\[\s*\w/.test(text2) ? text2.replace(/\{/g, "[") : text2}}`;
}
function movePairs(line, comments) {
  const commentOn = (ply) => {
    const comment = comments.size > 0 ? comments.get(ply.fen()) : void 0;
    return comment === void 0 ? "" : ` ${braced(comment)}`;
  };
  const pairs = [];
  let pair = commentOn(line[0]).slice(1);
  for (let index = 1; index < line.length; index++) {
    const [before, after] = [line[index - 1], line[index]];
    if (turnOf(before.snapshot) === 0) {
      if (pair) pairs.push(pair);
      pair = `${fullmovesOf(before.snapshot)}.`;
    } else if (index === 1) pair += `${pair && " "}${fullmovesOf(before.snapshot)}. ...`;
    pair += ` ${sanBetween(before, after)}${commentOn(after)}`;
  }
  return [...pairs, pair];
}
function wrapped(groups, newline, maxWidth) {
  let text2 = "";
  let width = 0;
  const add = (piece, gap, breaks) => {
    text2 += (breaks ? newline : gap) + piece;
    width = (breaks ? 0 : width + gap.length) + piece.length;
  };
  groups.forEach((group, index) => {
    const overflows = width + group.length > maxWidth;
    if (!overflows || !group.includes("{")) return add(group, index ? " " : "", overflows && index > 0);
    let gap = index ? " " : "";
    for (const word of group.split(" ").filter(Boolean)) {
      add(word, gap, width + gap.length + word.length > maxWidth);
      gap = " ";
    }
  });
  return text2;
}

// js/chessjs/chess.ts
var LightChess = class extends ChessQueries {
  /**
   * Starts from a FEN, or from the usual position.
   * @throws {Error} `Invalid FEN: ` and the cause.
   */
  constructor(fen = DEFAULT_POSITION, { skipValidation = false, chess960 } = {}) {
    super();
    this._chess960 = chess960;
    this.load(fen, { skipValidation });
  }
  /**
   * Starts again from a FEN, whose last four fields may be missing. Stale castling rights are dropped.
   * @throws {Error} `Invalid FEN: ` and the cause.
   */
  load(fen, options2 = {}) {
    const { skipValidation, preserveHeaders, chess960 = this._chess960 } = options2;
    restart(this, startFrom(fen, chess960, skipValidation), preserveHeaders);
  }
  /** Starts again from the usual position, with the default headers. */
  reset() {
    this.load(DEFAULT_POSITION);
  }
  /** Empties the board, and forgets the moves and comments. */
  clear({ preserveHeaders } = {}) {
    restart(this, { ply: Ply.empty(!!this._chess960), fen: DEFAULT_POSITION }, preserveHeaders);
  }
  /** Puts a piece on a square. It returns false for a bad piece or square, and for a side's second king. */
  put(piece, square2) {
    const [role, color2, index] = [roleIndex(piece.type), colorIndex(piece.color), squareIndex(square2)];
    if ((role | color2 | index) < 0) return false;
    if (piece.type === "k" && this.findPiece(piece).some((king) => king !== square2)) return false;
    edit(this, this._state.ply().withPiece(index, color2, role));
    return true;
  }
  /** Takes the piece off a square, and returns it. */
  remove(square2) {
    const [piece, ply] = [this.get(square2), this._state.ply()];
    edit(this, piece ? ply.withPiece(squareIndex(square2), 0, COMPAT_NO_ROLE) : ply);
    return piece;
  }
  /**
   * Gives a side the turn by a null move, and returns whether that took one.
   * @throws {Error} if the side to move is in check.
   */
  setTurn(color2) {
    if (color2 === this.turn()) return false;
    this.move("--");
    return true;
  }
  /** Grants or withdraws the rights to castle short (`k`) and long (`q`). It returns whether all now hold. */
  setCastlingRights(color2, rights) {
    const { k, q } = rights;
    const side = colorIndex(color2);
    if (side < 0) return false;
    const ply = this._state.ply();
    const status = ply.status();
    const [short, long] = [1 << 2 * side, 2 << 2 * side];
    const granted = (k ? short : 0) | (q ? long : 0);
    const named = (k === void 0 ? 0 : short) | (q === void 0 ? 0 : long);
    if ((status & named) === granted) return true;
    const edited = ply.withRights(status & ~named | granted);
    this._state = stateOf2(edited, this._state.notes);
    return (edited.status() & named) === granted;
  }
  /**
   * Plays a move, given as text, as squares, or as null to pass. `strict` takes no text but SAN.
   * @throws {Error} `Invalid move: ` and the move, or `Null move not allowed when in check`.
   */
  move(move, { strict = false } = {}) {
    const ply = this._state.ply();
    let code = NULL_MOVE2;
    if (typeof move === "string") code = readMove(ply, move, strict);
    else if (move !== null) {
      const { from, to, promotion } = move ?? {};
      code = findMove2(ply, squareIndex(from), squareIndex(to), promotion);
    }
    if (code < 0) throw new Error(`Invalid move: ${typeof move === "string" ? move : JSON.stringify(move)}`);
    const played = new Move(ply, code);
    const next = ply.after(code);
    if (!next) throw new Error("Null move not allowed when in check");
    next.knownFen = played.after;
    this._state = stateOf2(next, this._state.notes);
    return played;
  }
  /** Takes back the last move and returns it, or returns null at the start. Edits to other squares stay. */
  undo() {
    const ply = this._state.ply();
    const before = ply.before();
    if (!before) return null;
    const move = moveBetween(before, ply);
    this._state = stateOf2(before, this._state.notes);
    return move;
  }
  history({ verbose } = {}) {
    const line = lineTo(this._state.ply());
    return verbose ? movesOf(line, moveBetween) : movesOf(line, sanBetween);
  }
  /** The game as PGN. A `maxWidth` above 0 wraps the moves. */
  pgn({ newline = "\n", maxWidth = 0 } = {}) {
    return writePgn2(this._state, newline, maxWidth);
  }
  /**
   * Loads the tags, main line and comments of one game. `newlineChar` is the source of a regular expression.
   * @throws {SyntaxError} for malformed text, which changes nothing.
   * @throws {Error} `Invalid PGN: ` for text that it would misread, which changes nothing either.
   * @throws {ChessError} `limit-exceeded` for a game past the limits, which changes nothing.
   * @throws {Error} for a bad FEN or move. What came before it stays loaded.
   */
  loadPgn(pgn, { strict = false, newlineChar } = {}) {
    text(pgn, "A PGN");
    try {
      const scanned = scanPgn(pgn, newlineChar);
      const { state, error } = readPgn2(scanned, strict, this._chess960);
      if (scanned.countsBack && !error) this._checkOrder(scanned.text, scanned.moves.length);
      this._state = state;
      if (error) throw error;
    } catch (error) {
      adviseOnVariant(error, pgn);
      throw error;
    }
  }
  /** @internal */
  _checkOrder() {
    throw new Error(
      "Invalid PGN: the move numbers are out of order, as in two columns or more than one game. The main entry, 'quintessence-chess', can tell those from a slip"
    );
  }
  /**
   * Sets pairs of names and values, and returns the live headers, with null for the usual ones that are not set.
   * @deprecated Use `setHeader` and `getHeaders`.
   */
  header(...args) {
    if (args.length < 2) return this._state.notes.tags;
    const { tags } = notesToChange(this);
    for (let index = 0; index < args.length; index += 2) {
      const [name, value] = [args[index], args[index + 1]];
      if (typeof name === "string" && typeof value === "string") setTag(tags, name, value);
    }
    notesChanged(this);
    return tags;
  }
  /** Sets a PGN tag, and returns them all. */
  setHeader(key, value) {
    setTag(notesToChange(this).tags, key, value);
    notesChanged(this);
    return this.getHeaders();
  }
  /** Removes a tag, or resets it if it is one of the seven. It returns whether `header()` lists the name. */
  removeHeader(key) {
    if (!hasTag(this._state.notes.tags, key)) return false;
    setTag(notesToChange(this).tags, key);
    notesChanged(this);
    return true;
  }
  /** A copy of the tags that are set. */
  getHeaders() {
    return tagsThatAreSet(this._state.notes.tags);
  }
  /** The comment on the current position. Though chess.js's type does not say so, it may be undefined. */
  getComment() {
    return this._state.notes.comments.get(this.fen());
  }
  /** Comments on the current position. The first `{` and the first `}` become brackets. */
  setComment(comment) {
    const bracketed = comment.replace("{", "[").replace("}", "]");
    notesToChange(this).comments.set(this.fen(), bracketed);
    notesChanged(this);
  }
  /** Removes the comment on the current position, and returns it as `getComment` would. */
  removeComment() {
    const comment = this.getComment();
    notesToChange(this).comments.delete(this.fen());
    notesChanged(this);
    return comment;
  }
  /** @deprecated Use `removeComment`. */
  deleteComment() {
    return this.removeComment();
  }
  /** The comments, from the start on. Those on moves that were taken back are forgotten. */
  getComments() {
    const { ply: last, notes } = this._state;
    if (notes.comments.size === 0) return [];
    const kept = /* @__PURE__ */ new Map();
    for (const ply of lineTo(last())) {
      const comment = notes.comments.get(ply.fen());
      if (comment !== void 0) kept.set(ply.fen(), comment);
    }
    if (kept.size < notes.comments.size) Reflect.set(notes, "comments", kept);
    return Array.from(kept, ([fen, comment]) => ({ fen, comment }));
  }
  /** Removes all comments, and returns them. */
  removeComments() {
    const comments = this.getComments();
    this._state = stateOf2(this._state.ply(), { ...this._state.notes, comments: /* @__PURE__ */ new Map() });
    return comments;
  }
  /** @deprecated Use `removeComments`. */
  deleteComments() {
    return this.removeComments();
  }
};
function restart(chess, start2, preserveHeaders) {
  const state = newGame(start2, preserveHeaders ? notesToChange(chess).tags : void 0);
  const leavesChess960 = preserveHeaders && isChess960(chess._state.ply().snapshot) && !isChess960(start2.ply.snapshot);
  if (leavesChess960) delete state.notes.tags.Variant;
  chess._state = state;
}
function edit(chess, ply) {
  const state = stateOf2(ply, notesToChange(chess));
  if (!ply.step) noteStart(state.notes.tags, ply.fen());
  chess._state = state;
}

// js/chessjs/xoroshiro.ts
function wrap(value) {
  return BigInt.asUintN(64, value);
}
function rotate(value, bits) {
  return wrap(value << bits) | value >> 64n - bits;
}
function xoroshiro128(state) {
  let low = wrap(state);
  let high = wrap(state >> 64n);
  return () => {
    const output = wrap(rotate(wrap(low * 5n), 7n) * 9n);
    const mixed = high ^ low;
    low = rotate(low, 24n) ^ mixed ^ wrap(mixed << 16n);
    high = rotate(mixed, 37n);
    return output;
  };
}

// js/convert/chess.ts
var Chess = class extends LightChess {
  /**
   * An independent `Position`, with the moves since the last edit as its history.
   * @throws {ChessError} if they start from a board that `Position` refuses, such as one without a king.
   */
  toPosition() {
    return positionAfter(lineSinceEdit(this._state.ply()));
  }
  /**
   * An independent `Game` with the moves of `toPosition`, their comments, and the headers as its tags.
   * @throws {ChessError} as `toPosition` does.
   */
  toGame() {
    const line = lineSinceEdit(this._state.ply());
    const { comments } = this._state.notes;
    const game = Game.from(positionAfter(line));
    game.tags = new Map(Object.entries(this.getHeaders()).filter(([name]) => !/^(fen|setup)$/i.test(name)));
    let node = game.root;
    for (const ply of comments.size > 0 ? line : []) {
      const comment = comments.get(ply.fen());
      if (comment !== void 0) node.comments = [comment];
      node = node.children[0];
    }
    return game;
  }
  /** @internal */
  _checkOrder(pgn, moveCount) {
    const [game, second] = parsePgn(pgn);
    if (second) throw new Error("Invalid PGN: the text holds more than one game");
    if (game?.error?.code === "invalid-pgn" && game.mainline().length < moveCount)
      throw new Error(`Invalid PGN: ${game.error.message}`);
  }
};
function lineSinceEdit(last) {
  const line = [last];
  for (let ply = last; ply.step; line.push(ply = ply.step.from)) {
    if (ply.sinceEdit === 0 && ply.step.from.after(ply.step.code).fen() !== ply.fen()) break;
  }
  return line.reverse();
}
function positionAfter([start2, ...later]) {
  const position = new Position(start2.fen(), { chess960: isChess960(start2.snapshot) });
  for (const { step } of later) position.make(step.code, { allowNull: true });
  return position;
}

// js/load/init.ts
var pending;
async function init(source2) {
  const promised = Promise.resolve(source2);
  promised.catch(() => {
  });
  if (isStarted()) return;
  pending ?? (pending = load2(promised).finally(() => pending = void 0));
  await pending;
}
async function load2(promised) {
  requireWebAssembly();
  const source2 = await promised.catch((cause) => {
    throw notFetched("", cause);
  });
  const module = tagOf(source2) === "WebAssembly.Module" ? source2 : await compile(await bytesOf3(source2 === void 0 ? ownUrl() : source2));
  try {
    start(module);
  } catch (cause) {
    const advice = "Pass init() one of this entry's .wasm files, of this release.";
    throw new ChessError("load-failed", `The wasm module did not start (${cause}). ${advice}`, { cause });
  }
}
function tagOf(value) {
  return Object.prototype.toString.call(value).slice(8, -1);
}
function ownUrl() {
  try {
    return String(supportsSimd() ? source.simd128Url() : source.scalarUrl());
  } catch (cause) {
    throw notFetched("", cause);
  }
}
async function compile(bytes) {
  requirePermission();
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw compileError(cause, bytes);
  }
}
function notFetched(url, cause) {
  const problem = `Could not load ${url.slice(0, 200) || "the wasm module"} (${String(cause)}).`;
  const advice = "Serve the package's .wasm files, and pass the URL or the bytes of one to init().";
  return new ChessError("load-failed", `${problem} ${advice}`, { cause });
}
async function bytesOf3(source2) {
  if (ArrayBuffer.isView(source2)) {
    return new Uint8Array(source2.buffer, source2.byteOffset, source2.byteLength);
  }
  const tag = tagOf(source2);
  if (tag === "ArrayBuffer") return new Uint8Array(source2);
  if (tag !== "String" && tag !== "URL" && tag !== "Response") {
    throw refusal("The source", "a URL, a Response, bytes or a WebAssembly.Module", source2);
  }
  const url = tag === "Response" ? source2.url : String(source2);
  try {
    const files = tag !== "Response" && url.startsWith("file:") && fileSystem();
    if (files) return await files.promises.readFile(new URL(url));
    const response = tag === "Response" ? source2 : await fetch(url);
    if (!response.ok) throw new Error(`HTTP status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw notFetched(url, cause);
  }
}
return {
  BISHOP,
  BLACK,
  Chess,
  ChessError,
  DEFAULT_POSITION,
  Game,
  GameNode,
  KING: KING2,
  KNIGHT,
  MAX_MOVES: MAX_MOVES2,
  Move,
  NULL_MOVE: NULL_MOVE2,
  PAWN,
  Position,
  QUEEN,
  ROOK,
  SEVEN_TAG_ROSTER,
  SQUARES,
  WHITE,
  backend,
  init,
  inspectFen,
  makeFen,
  moveFrom,
  movePromotion,
  moveTo,
  nagSymbol,
  parseEpd,
  parsePgn,
  parseTimeControl,
  readPgn,
  resultOf,
  validateFen,
  xoroshiro128
};
}
