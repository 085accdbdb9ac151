var e,t,n,r,i,a,o,s,c,l,u,d,f,p,m={},h=[],g=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,_=Array.isArray;function v(e,t){for(var n in t)e[n]=t[n];return e}function y(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function b(t,n,r){var i,a,o,s={};for(o in n)o==`key`?i=n[o]:o==`ref`?a=n[o]:s[o]=n[o];if(arguments.length>2&&(s.children=arguments.length>3?e.call(arguments,2):r),typeof t==`function`&&t.defaultProps!=null)for(o in t.defaultProps)s[o]===void 0&&(s[o]=t.defaultProps[o]);return x(t,s,i,a,null)}function x(e,r,i,a,o){var s={type:e,props:r,key:i,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:o??++n,__i:-1,__u:0};return o==null&&t.vnode!=null&&t.vnode(s),s}function S(){return{current:null}}function C(e){return e.children}function w(e,t){this.props=e,this.context=t}function T(e,t){if(t==null)return e.__?T(e.__,e.__i+1):null;for(var n;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null)return n.__e;return typeof e.type==`function`?T(e):null}function E(e){if(e.__P&&e.__d){var n=e.__v,r=n.__e,i=[],a=[],o=v({},n);o.__v=n.__v+1,t.vnode&&t.vnode(o),re(e.__P,o,n,e.__n,e.__P.namespaceURI,32&n.__u?[r]:null,i,r??T(n),!!(32&n.__u),a),o.__v=n.__v,o.__.__k[o.__i]=o,ae(i,o,a),n.__e=n.__=null,o.__e!=r&&D(o)}}function D(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),D(e)}function O(e){(!e.__d&&(e.__d=!0)&&r.push(e)&&!k.__r++||i!=t.debounceRendering)&&((i=t.debounceRendering)||a)(k)}function k(){try{for(var e,t=1;r.length;)r.length>t&&r.sort(o),e=r.shift(),t=r.length,E(e)}finally{r.length=k.__r=0}}function ee(e,t,n,r,i,a,o,s,c,l,u){var d,f,p,g,_,v,y=r&&r.__k||h,b=t.length;for(c=A(n,t,y,c,b),d=0;d<b;d++)(p=n.__k[d])!=null&&(f=p.__i!=-1&&y[p.__i]||m,p.__i=d,v=re(e,p,f,i,a,o,s,c,l,u),g=p.__e,p.ref&&f.ref!=p.ref&&(f.ref&&ce(f.ref,null,p),u.push(p.ref,p.__c||g,p)),_==null&&g!=null&&(_=g),4&p.__u?(c=j(p,c,e),f.__e&&(f.__e=null)):typeof p.type==`function`&&v!==void 0?c=v:g&&(c=g.nextSibling),p.__u&=-7);return n.__e=_,c}function A(e,t,n,r,i){var a,o,s,c,l,u=n.length,d=u,f=0;for(e.__k=Array(i),a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o==`string`||typeof o==`number`||typeof o==`bigint`||o.constructor==String?o=e.__k[a]=x(null,o,null,null,null):_(o)?o=e.__k[a]=x(C,{children:o},null,null,null):o.constructor===void 0&&o.__b>0?o=e.__k[a]=x(o.type,o.props,o.key,o.ref?o.ref:null,o.__v):e.__k[a]=o,c=a+f,o.__=e,o.__b=e.__b+1,s=null,(l=o.__i=M(o,n,c,d))!=-1&&(d--,(s=n[l])&&(s.__u|=2)),s==null||s.__v==null?(l==-1&&(i>u?f--:i<u&&f++),typeof o.type!=`function`&&(o.__u|=4)):l!=c&&(l==c-1?f--:l==c+1?f++:(l>c?f--:f++,o.__u|=4))):e.__k[a]=null;if(d)for(a=0;a<u;a++)(s=n[a])!=null&&!(2&s.__u)&&(s.__e==r&&(r=T(s)),le(s,s));return r}function j(e,t,n){var r,i;if(typeof e.type==`function`){for(r=e.__k,i=0;r&&i<r.length;i++)r[i]&&(r[i].__=e,t=j(r[i],t,n));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=T(e)),t=n.insertBefore(e.__e,t||null));do t&&=t.nextSibling;while(t!=null&&t.nodeType==8);return t}function M(e,t,n,r){var i,a,o,s=e.key,c=e.type,l=t[n],u=l!=null&&!(2&l.__u);if(l===null&&s==null||u&&s==l.key&&c==l.type)return n;if(r>+!!u){for(i=n-1,a=n+1;i>=0||a<t.length;)if((l=t[o=i>=0?i--:a++])!=null&&!(2&l.__u)&&s==l.key&&c==l.type)return o}return-1}function te(e,t,n){t[0]==`-`?e.setProperty(t,n??``):e[t]=n==null?``:typeof n!=`number`||g.test(t)?n:n+`px`}function N(e,t,n,r,i){var a,o;e:if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||te(e.style,t,``);if(n)for(t in n)r&&n[t]==r[t]||te(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)a=t!=(t=t.replace(u,`$1`)),o=t.toLowerCase(),t=o in e||t==`onFocusOut`||t==`onFocusIn`?o.slice(2):t.slice(2),e.l||={},e.l[t+a]=n,n?r?n[l]=r[l]:(n[l]=d,e.addEventListener(t,a?p:f,a)):e.removeEventListener(t,a?p:f,a);else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;break e}catch{}typeof n==`function`||(n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n))}}function ne(e){return function(n){if(this.l){var r=this.l[n.type+e];if(n[c]==null)n[c]=d++;else if(n[c]<r[l])return;return r(t.event?t.event(n):n)}}}function re(e,n,r,i,a,o,s,c,l,u){var d,f,p,m,g,b,x,S,E,D,O,k,A,j,M,te,N=n.type;if(n.constructor!==void 0)return null;128&r.__u&&(l=!!(32&r.__u),o=[c=n.__e=r.__e]),(d=t.__b)&&d(n);e:if(typeof N==`function`){f=s.length;try{if(E=n.props,D=N.prototype&&N.prototype.render,O=(d=N.contextType)&&i[d.__c],k=d?O?O.props.value:d.__:i,r.__c?S=(p=n.__c=r.__c).__=p.__E:(D?n.__c=p=new N(E,k):(n.__c=p=new w(E,k),p.constructor=N,p.render=ue),O&&O.sub(p),p.state||(p.state={}),p.__n=i,m=p.__d=!0,p.__h=[],p._sb=[]),D&&p.__s==null&&(p.__s=p.state),D&&N.getDerivedStateFromProps!=null&&(p.__s==p.state&&(p.__s=v({},p.__s)),v(p.__s,N.getDerivedStateFromProps(E,p.__s))),g=p.props,b=p.state,p.__v=n,m)D&&N.getDerivedStateFromProps==null&&p.componentWillMount!=null&&p.componentWillMount(),D&&p.componentDidMount!=null&&p.__h.push(p.componentDidMount);else{if(D&&N.getDerivedStateFromProps==null&&E!==g&&p.componentWillReceiveProps!=null&&p.componentWillReceiveProps(E,k),n.__v==r.__v||!p.__e&&p.shouldComponentUpdate!=null&&!1===p.shouldComponentUpdate(E,p.__s,k)){n.__v!=r.__v&&(p.props=E,p.state=p.__s,p.__d=!1),n.__e=r.__e,n.__k=r.__k,n.__k.some(function(e){e&&(e.__=n)}),h.push.apply(p.__h,p._sb),p._sb=[],p.__h.length&&s.push(p),c=T(r);break e}p.componentWillUpdate!=null&&p.componentWillUpdate(E,p.__s,k),D&&p.componentDidUpdate!=null&&p.__h.push(function(){p.componentDidUpdate(g,b,x)})}if(p.context=k,p.props=E,p.__P=e,p.__e=!1,A=t.__r,j=0,D)p.state=p.__s,p.__d=!1,A&&A(n),d=p.render(p.props,p.state,p.context),h.push.apply(p.__h,p._sb),p._sb=[];else do p.__d=!1,A&&A(n),d=p.render(p.props,p.state,p.context),p.state=p.__s;while(p.__d&&++j<25);p.state=p.__s,p.getChildContext!=null&&(i=v(v({},i),p.getChildContext())),D&&!m&&p.getSnapshotBeforeUpdate!=null&&(x=p.getSnapshotBeforeUpdate(g,b)),M=d!=null&&d.type===C&&d.key==null?oe(d.props.children):d,c=ee(e,_(M)?M:[M],n,r,i,a,o,s,c,l,u),p.base=n.__e,n.__u&=-161,p.__h.length&&s.push(p),S&&(p.__E=p.__=null)}catch(e){if(s.length=f,n.__v=null,l||o!=null){if(e.then){for(n.__u|=l?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;o!=null&&(o[o.indexOf(c)]=null),n.__e=c}else if(o!=null)for(te=o.length;te--;)y(o[te])}else n.__e=r.__e;n.__k??=r.__k||[],e.then||ie(n),t.__e(e,n,r)}}else o==null&&n.__v==r.__v?(n.__k=r.__k,n.__e=r.__e):c=n.__e=se(r.__e,n,r,i,a,o,s,l,u);return(d=t.diffed)&&d(n),128&n.__u?void 0:c}function ie(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(ie))}function ae(e,n,r){for(var i=0;i<r.length;i++)ce(r[i],r[++i],r[++i]);t.__c&&t.__c(n,e),e.some(function(n){try{e=n.__h,n.__h=[],e.some(function(e){e.call(n)})}catch(e){t.__e(e,n.__v)}})}function oe(e){return typeof e!=`object`||!e||e.__b>0?e:_(e)?e.map(oe):e.constructor===void 0?v({},e):null}function se(n,r,i,a,o,s,c,l,u){var d,f,p,h,g,v,b,x=i.props||m,S=r.props,C=r.type;if(C==`svg`?o=`http://www.w3.org/2000/svg`:C==`math`?o=`http://www.w3.org/1998/Math/MathML`:o||=`http://www.w3.org/1999/xhtml`,s!=null){for(d=0;d<s.length;d++)if((g=s[d])&&`setAttribute`in g==!!C&&(C?g.localName==C:g.nodeType==3)){n=g,s[d]=null;break}}if(n==null){if(C==null)return document.createTextNode(S);n=document.createElementNS(o,C,S.is&&S),l&&=(t.__m&&t.__m(r,s),!1),s=null}if(C==null)x===S||l&&n.data==S||(n.data=S);else{if(s=C==`textarea`&&S.defaultValue!=null?null:s&&e.call(n.childNodes),!l&&s!=null)for(x={},d=0;d<n.attributes.length;d++)x[(g=n.attributes[d]).name]=g.value;for(d in x)g=x[d],d==`dangerouslySetInnerHTML`?p=g:d==`children`||d in S||d==`value`&&`defaultValue`in S||d==`checked`&&`defaultChecked`in S||N(n,d,null,g,o);for(d in S)g=S[d],d==`children`?h=g:d==`dangerouslySetInnerHTML`?f=g:d==`value`?v=g:d==`checked`?b=g:l&&typeof g!=`function`||x[d]===g||N(n,d,g,x[d],o);if(f)l||p&&(f.__html==p.__html||f.__html==n.innerHTML)||(n.innerHTML=f.__html),r.__k=[];else if(p&&(n.innerHTML=``),ee(r.type==`template`?n.content:n,_(h)?h:[h],r,i,a,C==`foreignObject`?`http://www.w3.org/1999/xhtml`:o,s,c,s?s[0]:i.__k&&T(i,0),l,u),s!=null)for(d=s.length;d--;)y(s[d]);l&&C!=`textarea`||(d=`value`,C==`progress`&&v==null?n.removeAttribute(`value`):v!=null&&(v!==n[d]||C==`progress`&&!v||C==`option`&&v!=x[d])&&N(n,d,v,x[d],o),d=`checked`,b!=null&&b!=n[d]&&N(n,d,b,x[d],o))}return n}function ce(e,n,r){try{if(typeof e==`function`){var i=typeof e.__u==`function`;i&&e.__u(),i&&n==null||(e.__u=e(n))}else e.current=n}catch(e){t.__e(e,r)}}function le(e,n,r){var i,a;if(t.unmount&&t.unmount(e),(i=e.ref)&&(i.current&&i.current!=e.__e||ce(i,null,n)),(i=e.__c)!=null){if(i.componentWillUnmount)try{i.componentWillUnmount()}catch(e){t.__e(e,n)}i.base=i.__P=i.__n=null}if(i=e.__k)for(a=0;a<i.length;a++)i[a]&&le(i[a],n,r||typeof e.type!=`function`);r||y(e.__e),e.__c=e.__=e.__e=void 0}function ue(e,t,n){return this.constructor(e,n)}e=h.slice,t={__e:function(e,t,n,r){for(var i,a,o;t=t.__;)if((i=t.__c)&&!i.__)try{if((a=i.constructor)&&a.getDerivedStateFromError!=null&&(i.setState(a.getDerivedStateFromError(e)),o=i.__d),i.componentDidCatch!=null&&(i.componentDidCatch(e,r||{}),o=i.__d),o)return i.__E=i}catch(t){e=t}throw e}},n=0,w.prototype.setState=function(e,t){var n=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=v({},this.state);typeof e==`function`&&(e=e(v({},n),this.props)),e&&v(n,e),e!=null&&this.__v&&(t&&this._sb.push(t),O(this))},w.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),O(this))},w.prototype.render=C,r=[],a=typeof Promise==`function`?Promise.prototype.then.bind(Promise.resolve()):setTimeout,o=function(e,t){return e.__v.__b-t.__v.__b},k.__r=0,s=Math.random().toString(8),c=`__d`+s,l=`__a`+s,u=/(PointerCapture)$|Capture$/i,d=0,f=ne(!1),p=ne(!0);var de,P,fe,pe,me=0,he=[],F=t,ge=F.__b,_e=F.__r,et=F.diffed,tt=F.__c,nt=F.unmount,rt=F.__;function it(e,t){F.__h&&F.__h(P,e,me||t),me=0;var n=P.__H||(P.__H={__:[],__h:[]});return e>=n.__.length&&n.__.push({}),n.__[e]}function I(e){return me=1,at(mt,e)}function at(e,t,n){var r=it(de++,2);if(r.t=e,!r.__c&&(r.__=[n?n(t):mt(void 0,t),function(e){var t=r.__N?r.__N[0]:r.__[0],n=r.t(t,e);t!==n&&(r.__N=[n,r.__[1]],r.__c.setState({}))}],r.__c=P,!P.__f)){var i=function(e,t,n){if(!r.__c.__H)return!0;var i=!1,o=r.__c.props!==e;if(r.__c.__H.__.some(function(e){if(e.__N){i=!0;var t=e.__[0];e.__=e.__N,e.__N=void 0,t!==e.__[0]&&(o=!0)}}),a){var s=a.call(this,e,t,n);return i?s||o:s}return!i||o};P.__f=!0;var a=P.shouldComponentUpdate,o=P.componentWillUpdate;P.componentWillUpdate=function(e,t,n){if(this.__e){var r=a;a=void 0,i(e,t,n),a=r}o&&o.call(this,e,t,n)},P.shouldComponentUpdate=i}return r.__N||r.__}function L(e,t){var n=it(de++,3);!F.__s&&pt(n.__H,t)&&(n.__=e,n.u=t,P.__H.__h.push(n))}function R(e,t){var n=it(de++,4);!F.__s&&pt(n.__H,t)&&(n.__=e,n.u=t,P.__h.push(n))}function z(e){return me=5,ot(function(){return{current:e}},[])}function ot(e,t){var n=it(de++,7);return pt(n.__H,t)&&(n.__=e(),n.__H=t,n.__h=e),n.__}function st(){var e=it(de++,11);if(!e.__){for(var t=P.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var n=t.__m||(t.__m=[0,0]);e.__=`P`+n[0]+`-`+n[1]++}return e.__}function ct(){for(var e;e=he.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(dt),t.__h.some(ft),t.__h=[]}catch(n){t.__h=[],F.__e(n,e.__v)}}}F.__b=function(e){P=null,ge&&ge(e)},F.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),rt&&rt(e,t)},F.__r=function(e){_e&&_e(e),de=0;var t=(P=e.__c).__H;t&&(fe===P?(t.__h=[],P.__h=[],t.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})):(t.__h.some(dt),t.__h.some(ft),t.__h=[],de=0)),fe=P},F.diffed=function(e){et&&et(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(he.push(t)!==1&&pe===F.requestAnimationFrame||((pe=F.requestAnimationFrame)||ut)(ct)),t.__H.__.some(function(e){e.u&&=(e.__H=e.u,void 0)})),fe=P=null},F.__c=function(e,t){t.some(function(e){try{e.__h.some(dt),e.__h=e.__h.filter(function(e){return!e.__||ft(e)})}catch(n){t.some(function(e){e.__h&&=[]}),t=[],F.__e(n,e.__v)}}),tt&&tt(e,t)},F.unmount=function(e){nt&&nt(e);var t,n=e.__c;n&&n.__H&&(n.__H.__.some(function(e){try{dt(e)}catch(e){t=e}}),n.__H=void 0,t&&F.__e(t,n.__v))};var lt=typeof requestAnimationFrame==`function`;function ut(e){var t,n=function(){clearTimeout(r),lt&&cancelAnimationFrame(t),setTimeout(e)},r=setTimeout(n,35);lt&&(t=requestAnimationFrame(n))}function dt(e){var t=P,n=e.__c;typeof n==`function`&&(e.__c=void 0,n()),P=t}function ft(e){var t=P;e.__c=e.__(),P=t}function pt(e,t){return!e||e.length!==t.length||t.some(function(t,n){return t!==e[n]})}function mt(e,t){return typeof t==`function`?t(e):t}var ht=[`backups.restore_game`,`backups.restore_notes`,`daily.play_sent_cards`,`daily.start`,`devices.merge`,`devices.offer`,`devices.switch`,`devices.switch_back`,`practice.answer_puzzle`,`progress.keep`,`score_pad.restore`,`score_pad.write`,`tables.open`,`tables.rematch`,`tables.visit`];function gt(e){"@babel/helpers - typeof";return gt=typeof Symbol==`function`&&typeof Symbol.iterator==`symbol`?function(e){return typeof e}:function(e){return e&&typeof Symbol==`function`&&e.constructor===Symbol&&e!==Symbol.prototype?`symbol`:typeof e},gt(e)}function _t(e,t){if(gt(e)!=`object`||!e)return e;var n;if(typeof Symbol<`u`&&(n=e[Symbol.toPrimitive])!==void 0){var r=n.call(e,t||`default`);if(gt(r)!=`object`)return r;throw TypeError(`@@toPrimitive must return a primitive value.`)}return(t===`string`?String:Number)(e)}function en(e,t,n){return(t=function(e){var t=_t(e,`string`);return gt(t)==`symbol`?t:t+``}(t))in e?Object.defineProperty(e,t,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[t]=n,e}var B=(e,t={})=>({id:e,facts:t}),tn=class extends Error{constructor(e){super(e.id),en(this,`saying`,void 0),this.saying=e}};function nn(e){return e instanceof tn?e.saying:B(`fault-unexpected`,{detail:String(e)})}var rn=`/api/dde62b7d`,an=410,on={4404:`gone`,4410:`outdated`},sn=new AbortController,cn={isShared:!0,lasts:Promise.resolve(!0),outdated:new Promise(e=>sn.signal.addEventListener(`abort`,()=>e())),async call(e,t,n){if(sn.signal.aborted)throw new tn(B(`fault-updated`));let r=await fetch(`${rn}/${e}`,{method:`POST`,headers:{"Content-Type":`application/json`},body:JSON.stringify(t),signal:n}).catch(()=>void 0);r?.status===an&&sn.abort();let i=await r?.json().catch(()=>void 0);if(!r?.ok||i===void 0)throw new tn(i?.error??B(`fault-unreachable`));return i},connect(e,t){let n=new WebSocket(`${location.origin.replace(`http`,`ws`)}${rn}/tables/${e}`);return n.onopen=t.opened,n.onmessage=({data:e})=>t.update(JSON.parse(e)),n.onclose=({code:e})=>{on[e]===`outdated`&&sn.abort(),t.broken(on[e])},{send:e=>n.send(JSON.stringify(e)),close(){n.onopen=n.onmessage=n.onclose=null,n.close()}}}},ln=class{constructor(e){this.value=e}valueOf(){return this.value}},V=class extends ln{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},H=class extends ln{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},un=class e extends ln{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof ln)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof ln&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},dn=100,fn=`⁨`,pn=`⁩`;function mn(e,t,n){return n===t||n instanceof H&&t instanceof H&&n.value===t.value||t instanceof H&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function hn(e,t,n){return t[n]?or(e,t[n].value):(e.reportError(RangeError(`No default`)),new V)}function gn(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=_n(e,i.value):n.push(_n(e,i));return{positional:n,named:r}}function _n(e,t){switch(t.type){case`str`:return t.value;case`num`:return new H(t.value,{minimumFractionDigits:t.precision});case`var`:return er(e,t);case`mesg`:return tr(e,t);case`term`:return nr(e,t);case`func`:return rr(e,t);case`select`:return ir(e,t);default:return new V}}function er(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new V(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new V(`$${t}`);if(n instanceof ln)return n;switch(typeof n){case`string`:return n;case`number`:return new H(n);case`object`:if(un.supportsValue(n))return new un(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new V(`$${t}`)}}function tr(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new V(t);if(n){let i=r.attributes[n];return i?or(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new V(`${t}.${n}`))}return r.value?or(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new V(t))}function nr(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new V(i);if(n){let t=a.attributes[n];if(t){e.params=gn(e,r).named;let n=or(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new V(`${i}.${n}`)}e.params=gn(e,r).named;let o=or(e,a.value);return e.params=null,o}function rr(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new V(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new V(`${t}()`);try{let t=gn(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new V(`${t}()`)}}function ir(e,{selector:t,variants:n,star:r}){let i=_n(e,t);if(i instanceof V)return hn(e,n,r);for(let t of n)if(mn(e,i,_n(e,t.key)))return or(e,t.value);return hn(e,n,r)}function ar(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new V;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>dn)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${dn}`);r&&n.push(fn),n.push(_n(e,i).toString(e)),r&&n.push(pn)}return e.dirty.delete(t),n.join(``)}function or(e,t){return typeof t==`string`?e.bundle._transform(t):ar(e,t)}var sr=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function cr(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var lr=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function ur(e,t){let n=e[0];if(n instanceof V)return new V(`NUMBER(${n.valueOf()})`);if(n instanceof H)return new H(n.valueOf(),{...n.opts,...cr(t,lr)});if(n instanceof un)return new H(n.toNumber(),{...cr(t,lr)});throw TypeError(`Invalid argument to NUMBER`)}var dr=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function fr(e,t){let n=e[0];if(n instanceof V)return new V(`DATETIME(${n.valueOf()})`);if(n instanceof un||n instanceof H)return new un(n,cr(t,dr));throw TypeError(`Invalid argument to DATETIME`)}var pr=new Map;function mr(e){let t=Array.isArray(e)?e.join(` `):e,n=pr.get(t);return n===void 0&&(n=new Map,pr.set(t,n)),n}var hr=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:ur,DATETIME:fr,...t},this._useIsolating=n,this._transform=r,this._intls=mr(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new sr(this,n,t);try{return ar(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new V().toString(r);throw e}}},gr=/^(-?[a-zA-Z][\w-]*) *= */gm,_r=/\.([a-zA-Z][\w-]*) *= */y,ei=/\*?\[/y,ti=/(-?[0-9]+(?:\.([0-9]+))?)/y,ni=/([a-zA-Z][\w-]*)/y,ri=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,ii=/^[A-Z][A-Z0-9_-]*$/,ai=/([^{}\n\r]+)/y,oi=/([^\\"\n\r]*)/y,si=/\\([\\"])/y,ci=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,li=/^\n+/,ui=/ +$/,di=/ *\r?\n/g,fi=/( *)$/,pi=/{\s*/y,mi=/\s*}/y,hi=/\[\s*/y,gi=/\s*] */y,_i=/\s*\(\s*/y,ea=/\s*->\s*/y,ta=/\s*:\s*/y,na=/\s*,?\s*/y,ra=/\s+/y,ia=class{constructor(e){this.body=[],gr.lastIndex=0;let t=0;for(;;){let n=gr.exec(e);if(n===null)break;t=gr.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=l(),n=c();if(t===null&&Object.keys(n).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:n}}function c(){let e=Object.create(null);for(;n(_r);){let t=o(_r),n=l();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}function l(){let r;if(n(ai)&&(r=o(ai)),e[t]===`{`||e[t]===`}`)return u(r?[r]:[],1/0);let i=x();return i?r?u([r,i],i.length):(i.value=S(i.value,li),u([i],i.length)):r?S(r,ui):null}function u(r=[],i){for(;;){if(n(ai)){r.push(o(ai));continue}if(e[t]===`{`){r.push(d());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=x();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=S(s,ui));let c=[];for(let e of r)e instanceof aa&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function d(){i(pi,SyntaxError);let e=f();if(i(mi))return e;if(i(ea)){let t=h();return i(mi,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function f(){if(e[t]===`{`)return d();if(n(ri)){let[,e,t,n=null]=a(ri);if(e===`$`)return{type:`var`,name:t};if(i(_i)){let r=p();if(e===`-`)return{type:`term`,name:t,attr:n,args:r};if(ii.test(t))return{type:`func`,name:t,args:r};throw SyntaxError(`Function names must be all upper-case`)}return e===`-`?{type:`term`,name:t,attr:n,args:[]}:{type:`mesg`,name:t,attr:n}}return _()}function p(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(m()),i(na)}}function m(){let e=f();return e.type===`mesg`&&i(ta)?{type:`narg`,name:e.name,value:_()}:e}function h(){let e=[],t=0,i;for(;n(ei);){r(`*`)&&(i=t);let n=g(),a=l();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}function g(){i(hi,SyntaxError);let e;return e=n(ti)?v():{type:`str`,value:o(ni)},i(gi,SyntaxError),e}function _(){if(n(ti))return v();if(e[t]===`"`)return y();throw SyntaxError(`Invalid expression`)}function v(){let[,e,t=``]=a(ti),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function y(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(oi),e[t]===`\\`)n+=b();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}function b(){if(n(si))return o(si);if(n(ci)){let[,e,t]=a(ci),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function x(){let n=t;switch(i(ra),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return C(e.slice(n,t))}return e[t-1]===` `&&C(e.slice(n,t))}function S(e,t){return e.replace(t,``)}function C(e){return new aa(e.replace(di,`
`),fi.exec(e)[1].length)}}},aa=class{constructor(e,t){this.value=e,this.length=t}},oa=globalThis.navigator?.languages??[],sa=oa[0]===`en-XA`,ca=sa?`el`:oa.find(e=>/^en\b/.test(e))??`en-GB`,la=sa?e=>e.replace(/<.*?>|A[♣♦♥♠]|([aeiouy])/gi,(e,t)=>t?`${t}́${t.toLowerCase()}́`.normalize():e):e=>e,ua=1e4,da=new Map;function U(e,t={}){let n={useGrouping:Math.abs(e)>=ua,...t},r=JSON.stringify(n),i=da.get(r)??new Intl.NumberFormat(ca,n);return da.set(r,i),i.format(e).replace(`-`,`−`)}var fa=e=>({minimumFractionDigits:e,maximumFractionDigits:e}),pa=(e,t=1)=>U(e,fa(t)),ma=(e,t=0)=>U(e,{style:`percent`,...fa(t)}),ha=(e,t=0)=>U(e,{signDisplay:`exceptZero`,...fa(t)}),ga=(e,t=`and`)=>new Intl.ListFormat(ca,{type:t===`or`?`disjunction`:`conjunction`,style:t===`comma`?`narrow`:`long`}).format(e),_a=(e,t)=>e.toLocaleString(ca,t),[eo,to,no]=[`﷐`,`﷑`,`﷒`],ro=/<(\/?)([a-z-]+)>|(10|[2-9AJQK])([♣♦♥♠])/g,io=/\ufdd0([^\ufdd1]*)\ufdd1|\ufdd2/g,ao=`♣♦♥♠`,oo=`CDHS`;function so(e){let t=e.charAt(0).replace(`T`,`10`)+ao[oo.indexOf(e.charAt(1))];return eo+e+to+t+no}var co=e=>e.replace(ro,(e,t,n,r,i)=>n?t?no:eo+n+to:so(r.replace(`10`,`T`)+oo[ao.indexOf(i)])),lo=e=>e.replace(io,``),uo=e=>e.replace(/[\ufdd0-\ufdd2]/g,``);function fo(e){let t=[[]],n=0;for(let{0:r,1:i,index:a}of e.matchAll(io))if(t[0]?.push(e.slice(n,a)),n=a+r.length,i){let e=[];t[0]?.push({tag:i,inside:e}),t.unshift(e)}else t.length>1&&t.shift();return t[0]?.push(e.slice(n)),t.at(-1)??[]}var po=class extends H{constructor(...e){super(...e),en(this,`toString`,()=>U(this.value,this.opts))}},mo=class extends ln{constructor(...e){super(...e),en(this,`toString`,()=>this.value.join(` `))}},ho=e=>e instanceof mo?e.value:String(e).split(` `).filter(Boolean),go=e=>([t],{digits:n})=>e(Number(t),n?.valueOf()),_o=(function(){let e=typeof document<`u`&&document.createElement(`link`).relList;return e&&e.supports&&e.supports(`modulepreload`)?`modulepreload`:`preload`})(),es=function(e){return`/static/`+e},ts={},ns={},rs=function(e){return e.pathname.endsWith(`.css`)},is=function(e,t,n){if(t in e)return e[t];let r=n();if(!r){e[t]=void 0;return}let i=r.then(()=>{e[t]=void 0},n=>{throw delete e[t],n});return e[t]=i,i},as=function(e,t,n){let r=Promise.resolve();if(t&&t.length>0){let e,i=document.querySelector(`meta[property=csp-nonce]`),a=i?.nonce||i?.getAttribute(`nonce`);r=function(e){return Promise.all(e.map(e=>Promise.resolve(e).then(e=>({status:`fulfilled`,value:e}),e=>({status:`rejected`,reason:e}))))}(t.map(t=>{var r;t=es(t,n);let i=(r=t,import.meta.resolve?new URL(import.meta.resolve(r)):new URL(r,import.meta.url)),o=rs(i);return is(ts,i.href,()=>{if(e===void 0){e={all:new Set,styles:new Set};let t=document.getElementsByTagName(`link`);for(let n=t.length-1;n>=0;n--){let r=t[n];e.all.add(r.href),r.rel===`stylesheet`&&e.styles.add(r.href)}}let t=o?e.styles:e.all,n=o?ns[i.href]:void 0;if(!n&&t.has(i.href))return;let r=document.createElement(`link`);if(r.rel=o?`stylesheet`:_o,o||(r.as=`script`),r.crossOrigin=``,r.href=i.href,a&&r.setAttribute(`nonce`,a),n&&delete ns[i.href],n?.isConnected?n.replaceWith(r):document.head.appendChild(r),o)return new Promise((e,t)=>{let n=a=>{r.removeEventListener(`load`,n),r.removeEventListener(`error`,n),a.type===`error`?(ns[i.href]=r,t(Error(`Unable to preload CSS for ${i}`))):e(a)};r.addEventListener(`load`,n),r.addEventListener(`error`,n)})})}).filter(e=>e!==void 0))}function i(e){let t=new Event(`vite:preloadError`,{cancelable:!0});if(t.payload=e,window.dispatchEvent(t),!t.defaultPrevented)throw e}return r.then(t=>{for(let e of t||[])e.status===`rejected`&&i(e.reason);return e().catch(i)})},os=/[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdcf\ufe70-\ufefc]/,ss=new ia(`card-spoken = { $rank ->
    [A] ace
    [T] 10
    [J] jack
    [Q] queen
    [K] king
   *[other] { $rank }
  } of { $suit ->
    [C] clubs
    [D] diamonds
    [H] hearts
   *[S] spades
  }
common-try-again = Try again
common-reload = Reload
common-close = Close
common-cancel = Cancel
common-back = Back
common-next = Next
common-done = Done
common-home = Home
common-you = You
common-spoken-card = { CARD($card, form: "spoken") }
common-spoken-cards = { CARDS($cards, form: "spoken", join: "comma") }
common-today-at = Today, { $time }
common-yesterday-at = Yesterday, { $time }
common-player = Player
common-ticked = Done:
common-show-all = Show all { $count }
common-show-fewer = Show fewer
common-share = Share
common-copied = Copied.
common-copy-link = Copy the link
common-copy-link-by-hand = The link is selected: copy it from there.
common-game-name = Gin rummy
common-guest = Guest
frame-title = { $page } · ginrummy
frame-home = ginrummy home
frame-site = Site
frame-learn = Learn
frame-play = Play
frame-puzzles = Puzzles
frame-progress = Progress
frame-more = More
frame-rules = Rules
frame-score-pad = Score pad
frame-analyser = Analyser
frame-backup = Backup
frame-credits = Credits
frame-free = Free and open source. No adverts or sign-up.
frame-go-home = Go to the home page
frame-no-page = No such page
frame-no-page-why = There is nothing at this address.
frame-updated = This site has been updated
frame-updated-why = Reload the page to go on. Your games are safe.
frame-cannot-open = Can’t open this page
fault-unreachable = Can’t reach the server. Check your connection, and try again.
fault-updated = This site has been updated.
fault-restarting = ginrummy stopped, and is starting again. Nothing is lost: please try again.
fault-try-later = { $cause } Nothing is lost: please try again in a moment.
fault-unexpected = Something went wrong: { $detail }
fault-computer = The computer could not move. Reload the page to try again.
fault-crash = Something went wrong. Reload the page to try again.
fault-old-pad = An older score pad is still in this browser, but can’t be opened. { $cause }
glossary-big-gin = Big gin
glossary-big-gin-means = All eleven cards in <meld>melds</meld>, after you draw or take one. You discard nothing, and earn a bigger bonus.
glossary-box = Box
glossary-box-means = A bonus for each round that you won, added when the game is over. Only some rules have it.
glossary-captain = Captain
glossary-captain-means = In <chouette>Chouette</chouette>, the member of the team who plays this round for all of them.
glossary-chouette = Chouette
glossary-chouette-means = A way for three or more to play: one player against a team. The team’s members take turns, and change over when they lose a round.
glossary-coach = Coach
glossary-coach-means = The part of this site that gives hints, and goes over your moves after a game. It is a computer, and sees only the cards that you can see.
glossary-cutthroat = Cutthroat
glossary-cutthroat-means = A way for three to play, each for themselves. Two play a round while the third watches, and then takes the loser’s place.
glossary-dead-card = Dead card
glossary-dead-card-means = A card that you can no longer get, because it is buried in the <pile>pile</pile> or your opponent took it.
glossary-deadwood = Deadwood
glossary-deadwood-means = The total of your <loose>loose cards</loose>: those in no <meld>meld</meld>. An ace counts 1, a jack, queen or king 10, and the others their number. Lower is better.
glossary-discard = Discard
glossary-discard-means = To end your turn by putting one card face up on the <pile>pile</pile>.
glossary-draw = Draw
glossary-draw-means = To add the top card of the <stock>stock</stock> to your hand, without seeing it first.
glossary-fingerprint = Fingerprint
glossary-fingerprint-means = A short code worked out from a secret number. It gives nothing away, but shows later that the number was not changed.
glossary-gin = Gin
glossary-gin-means = A <knock>knock</knock> with no <deadwood>deadwood</deadwood> at all. It earns a bonus, and nothing can be <lay-off>laid off</lay-off> on it.
glossary-helpful-card = Helpful card
glossary-helpful-card-means = A card that you have not seen, and that would make or lengthen a <meld>meld</meld> in your hand. Books call these “outs”.
glossary-hollywood = Hollywood
glossary-hollywood-means = Three games scored at once. Your first win counts in game one, your second in games one and two, and later wins in all three.
glossary-knock = Knock
glossary-knock-means = To end the round by showing your hand. Your <deadwood>deadwood</deadwood> after the discard must be within the limit, which is usually 10.
glossary-lay-off = Lay off
glossary-lay-off-means = After your opponent <knock>knocks</knock>, to add your <loose>loose cards</loose> to their <meld>melds</meld>, so that those cards no longer count against you.
glossary-loose = Loose card
glossary-loose-means = A card that is in no <meld>meld</meld>. It counts towards your <deadwood>deadwood</deadwood>.
glossary-meld = Meld
glossary-meld-means = Three or more cards that belong together: a <set>set</set> or a <run>run</run>. No card can be in two melds.
glossary-oklahoma = Oklahoma
glossary-oklahoma-means = Rules in which the <upcard>upcard</upcard> sets the limit for knocking. If it is a 6, you need 6 <deadwood>deadwood</deadwood> or less.
glossary-pile = Pile
glossary-pile-means = The face-up discards. You may take the top one instead of drawing from the <stock>stock</stock>.
glossary-points-lost = Points lost
glossary-points-lost-means = How much less a move scores, on average, than the best move would. It measures your choices, and not your luck.
glossary-rating = Rating
glossary-rating-means = A number for how well somebody plays. Higher is stronger. Yours comes from the moves that you choose, and not from who won.
glossary-round = Round
glossary-round-means = The play from one deal until somebody <knock>knocks</knock>, or only two cards are left in the <stock>stock</stock>. A game is several rounds.
glossary-round-robin = Round robin
glossary-round-robin-means = A way for three or more to play: everyone plays one game against everyone else.
glossary-run = Run
glossary-run-means = Three or more cards in a row in one suit, such as 4♠ 5♠ 6♠. Aces are always low.
glossary-set = Set
glossary-set-means = Three or four cards of the same rank, such as 7♥ 7♦ 7♣.
glossary-shutout = Shutout
glossary-shutout-means = A game in which the loser scored nothing. Some rules give the winner extra for it.
glossary-stock = Stock
glossary-stock-means = The face-down cards that you draw from. When only two are left, the round ends with no winner.
glossary-undercut = Undercut
glossary-undercut-means = When the knocker’s opponent ends with the same <deadwood>deadwood</deadwood> or less. They score the difference and a bonus, and the knocker scores nothing.
glossary-upcard = Upcard
glossary-upcard-means = The card turned face up at the deal. Each player in turn may take it, or pass.
offline-download = Download
offline-downloading = Downloading ginrummy…
offline-getting-ready = Getting ginrummy ready…
offline-so-far = { DECIMAL($done) } of { DECIMAL($total) } MB
offline-nearly-done = Nearly done
offline-saved = <b>This site is saved on your device.</b> You can now play with no connection.
offline-ok = OK
offline-got-it = Got it
offline-install = Keep ginrummy on your home screen
offline-install-dock = Keep ginrummy in your Dock
offline-install-why = It opens with one tap, and works with no connection.
offline-install-by-sharing = Tap <b>Share</b>, then <b>Add to Home Screen</b>. { offline-install-or-lose }
offline-install-by-menu = Choose <b>File</b>, then <b>Add to Dock</b>. { offline-install-or-lose }
offline-install-or-lose = Otherwise Safari erases your games and score pads if you stay away for a week.
offline-install-bring = To bring what you have along, <a>save a backup</a> and restore it there.
offline-install-no = No, thanks
offline-install-yes = Add it
offline-update = Update
offline-update-offered = <b>A new version is ready.</b> Your games and progress stay as they are.
offline-update-opening = <b>A new version is ready.</b> Opening it…
offline-update-other-tabs = <b>Close your other tab first.</b> This site is open there too. Then try again.
offline-update-incomplete = <b>A new version is ready.</b> It needs a connection. Please try again when you have one.
offline-update-later = Later
offline-update-now = Update now
offline-updated = <b>You have the new version.</b> Your games and progress are as they were.
offline-cannot-run = This browser can’t run ginrummy
offline-cannot-run-why = It needs iOS or Safari 16.4, or a recent Chrome, Edge or Firefox, with Lockdown Mode off.
  You can still read the rules.
offline-play-online = Play online instead
offline-read-rules = Read the rules
offline-stopped = The download stopped
offline-stopped-why = Check your connection, and try again. Your games are safe.
offline-newer = There is a newer version
offline-newer-why = It has saved your games. Close every tab of ginrummy, and open it again with a connection.
offline-stopping = ginrummy keeps stopping
offline-stopping-why = Closing other tabs and apps may help. Every move that you saw is saved.
offline-unsaved = Games won’t be saved here
offline-unsaved-why = This browser does not let the site keep anything, as in some private windows. You can play, and
  <a>save a backup</a> before you leave.
home-title = Learn and play gin rummy
home-welcome = Gin rummy, from your very first card
home-welcome-lead = Learn in about seven minutes, then play. It is free, with no sign-up.
home-learn = Learn to play
home-keep-learning = Keep learning
home-know-rules = I know the rules
home-play = Play
home-play-note = Against the computer
home-friend = Play a friend
home-friend-note = Send them a link
home-friend-elsewhere = On our other site
home-friend-offline = With real cards
home-looking = Looking for your games…
home-continue = Continue
home-game-with = With { LIST($names) }
home-table = Table { $code }
home-other-copy = Also played on another device
home-waiting = Waiting for players
home-round-standing = { $standing ->
    [ahead] Round { $number }: you lead, { $mine } to { $theirs }
    [behind] Round { $number }: you trail, { $mine } to { $theirs }
    [tied] Round { $number }: tied at { $mine }
   *[start] Round { $number }: no score yet
  }
home-game-standing = { $standing ->
    [ahead] Game { $number }: you lead, { $mine } to { $theirs }
    [behind] Game { $number }: you trail, { $mine } to { $theirs }
    [tied] Game { $number }: tied at { $mine }
   *[start] Game { $number }: no score yet
  }
home-deal = Today’s deal
home-deal-unknown = The same cards for everybody.
home-deal-note = Three rounds against { $name }, a computer. Everybody gets the same cards.
home-deal-in-play = You have begun. Carry on where you stopped.
home-streak = { $days ->
   *[other] { $days }-day streak
  }
home-deal-scored = Today’s deal: you scored { SIGNED($points) }
home-deal-resigned = Today’s deal: you resigned
home-own-puzzles = Puzzles from your games
home-own-puzzles-note = { $count ->
    [one] { $count } moment when you had a better move.
   *[other] { $count } moments when you had a better move.
  }
home-puzzle = Today’s puzzle
home-puzzle-note = Look at the cards, and find the best move.
home-puzzle-solved = Solved. There is a new one tomorrow.
opponent-pip-habit = Misses cards on the pile
opponent-pip-tip = Pip won’t punish you. Build your <meld>melds</meld>, and <knock>knock</knock>.
opponent-magpie-habit = Hoards high cards
opponent-magpie-tip = <knock>Knock</knock> early, and catch Magpie with a handful of kings.
opponent-sunny-habit = Never watches your cards
opponent-sunny-tip = Take what you need from the <pile>pile</pile>. Sunny will <discard>discard</discard> more of it.
opponent-ginny-habit = Hunts for gin
opponent-ginny-tip =
  <knock>Knock</knock> early. Late in a round, Ginny is ready to <undercut>undercut</undercut> you.
opponent-penny-habit = Forgets after two turns
opponent-penny-tip = Wait a little, and Penny <discard>discards</discard> what you collect.
opponent-dash-habit = Knocks at once
opponent-dash-tip = <discard>Discard</discard> your high cards, and be ready to <undercut>undercut</undercut> Dash.
opponent-reynard-habit = Sets traps
opponent-reynard-tip = If Reynard <discard>discards</discard> a nine, don’t answer with a nine.
opponent-baron-habit = Plays on when able to knock
opponent-baron-tip =
  Baron’s hand may be better than it seems. <knock>Knock</knock> early, or with very little
  <deadwood>deadwood</deadwood>.
opponent-rex-habit = Lies in wait to undercut
opponent-rex-tip = Our strongest. Late in a round, play for <gin>gin</gin>.
variant-rules-standard = Standard rules
variant-rules-modern = Modern rules
variant-rules-classic = Classic rules
variant-rules-oklahoma = Oklahoma rules
variant-rules-straight = Straight rules
variant-rules-hollywood = Hollywood rules
variant-rules-house = House rules
variant-standard = Standard
variant-standard-note = The game that the tutorial teaches.
variant-modern = Modern
variant-modern-note = After the game, the winner adds 100 points, and each round won adds 25.
variant-classic = Classic
variant-classic-note =
  A bonus of 20 for <gin>gin</gin> and 10 for an <undercut>undercut</undercut>, with more after the game.
variant-oklahoma = Oklahoma
variant-oklahoma-note =
  The <upcard>upcard</upcard> sets the limit for <knock>knocking</knock>. If it is a spade, the round scores double.
variant-straight = Straight
variant-straight-note = No <knock>knocking</knock>: only <gin>gin</gin> ends a round.
variant-hollywood = Hollywood
variant-hollywood-note = Three games are scored at once. Win two.
variant-duel = Two players
variant-duel-note = The ordinary game: one against one.
variant-cutthroat = Cutthroat
variant-cutthroat-note = Two play a round while the third watches, and then takes the loser’s place.
variant-chouette = Chouette
variant-chouette-note = One player faces a team, whose members take turns, and change over after losing a round.
variant-partnership = Partnership
variant-partnership-note = Two teams play at once. The team that wins more in a round scores the difference.
variant-round-robin = Round robin
variant-round-robin-note = Everyone plays one game against everyone else.
variant-one-round = One round decides the game.
variant-target = { $target ->
    [one] The first to { $target } point wins.
   *[other] The first to { $target } points wins.
  }
variant-three-games = { $target ->
    [one] Three games to { $target } point run at once.
   *[other] Three games to { $target } points run at once.
  }
  Your first win counts in game one, your second in one and two, and later wins in every open game.
  { $playsOut ->
    [yes] All three are finished, and the greater total wins.
   *[no] Whoever wins two of them is the winner.
  }
variant-eleven-cards = The player who did not deal gets eleven cards, and starts by <discard>discarding</discard>.
variant-upcard-out-of-play = The <upcard>upcard</upcard> only sets the limit, and is out of play.
variant-gin-only = There is no <knock>knocking</knock>: only <gin>gin</gin> ends a round.
variant-knock-limit = You may <knock>knock</knock> when your <deadwood>deadwood</deadwood> is { $limit } or less.
variant-upcard-limit = { $isCapped ->
    [yes] The <upcard>upcard’s</upcard> value is the limit for <knock>knocking</knock>, up to { $limit }.
   *[no] The <upcard>upcard’s</upcard> value is the limit for <knock>knocking</knock>.
  }
  { $aceAllowsOne ->
    [yes] An ace means a limit of 1.
   *[no] An ace means <gin>gin</gin> only.
  }
variant-fiftieth-card =
  When the <stock>stock</stock> is down to two cards, the last discard may be taken, but only to <knock>knock</knock>.
variant-spade-doubles = If the <upcard>upcard</upcard> is a spade, the round scores double.
variant-gin-bonus = <gin>Gin</gin> earns a bonus of { $bonus }.
  { $hasBigGin ->
    [yes] <big-gin>Big gin</big-gin> earns { $bigBonus }.
   *[no] There is no <big-gin>big gin</big-gin>.
  }
variant-undercut-or-equal =
  If you knock and your opponent has the same <deadwood>deadwood</deadwood> or less, they score instead, with a
  bonus of { $bonus }. That is an <undercut>undercut</undercut>.
variant-undercut =
  If you knock and your opponent has less <deadwood>deadwood</deadwood>, they score instead, with a bonus of
  { $bonus }. That is an <undercut>undercut</undercut>. With equal deadwood, nobody scores.
variant-deal-alternates = Players take turns to deal.
variant-winner-deals = The winner of a round deals the next.
variant-loser-deals = The loser of a round deals the next.
variant-game-bonus = { $doubles ->
    [yes] After the game, the winner adds { $bonus }, or double that if nobody else has points or has won a round.
   *[no] After the game, the winner adds { $bonus }.
  }
variant-points-double = The winner’s points double if nobody else has points or has won a round.
variant-box-bonus = After the game, each round won adds { $bonus }.
variant-gin-boxes = <gin>Gin</gin> adds { $bonus } more.
variant-undercut-boxes = An <undercut>undercut</undercut> adds { $bonus } more.
variant-open-pile = You may look through the <pile>pile</pile>.
variant-closed-pile = Only the top card of the <pile>pile</pile> shows.
learn-title = Lessons
learn-lead = First the rules, and then how to win.
learn-tutorial = Tutorial
learn-lesson-number = Lesson { $number }
learn-minutes = { $minutes ->
    [one] { $minutes } min
   *[other] { $minutes } min
  }
learn-step = Step { $step } of { $steps }
learn-some-skipped = Some steps skipped
learn-keep-learning = Keep learning
learn-start-here = Start here
learn-start-lesson = Start the lesson
learn-strategy = Strategy
learn-finished-count = { $finished ->
    [one] { $finished } of { $lessons } finished
   *[other] { $finished } of { $lessons } finished
  }
learn-the-rules = The rules
learn-one-page = All on one page
learn-one-page-note = The whole game, with pictures and a glossary.
learn-cannot-open-lesson = Can’t open this lesson
learn-cannot-open-step = Can’t open this step
learn-no-such-lesson = There is no such lesson.
learn-no-such-step = This lesson has no such step.
learn-minutes-in-all = { $minutes ->
    [one] { $minutes } min in all
   *[other] { $minutes } min in all
  }
learn-progress = Progress
learn-restart = Restart this step
learn-skip = Skip this step
learn-next-step = Next step
learn-finish = Finish
learn-choose-a-group = Choose one of the groups.
learn-scores = You { $yours }, opponent { $theirs }
learn-limit = Knock up to { $limit }
learn-gin-only = Gin only
learn-doubled = Double points
learn-seat-kept = Your seat is kept for you.
learn-to-table = To the table
learn-back-to-table = Back to the table
learn-back-to-table-note = Your seat is waiting for you.
learn-can-play = You can play gin rummy!
learn-whole-game = Here are the seven things to remember.
learn-to-remember = Here is what to remember.
learn-lesson-finished = Lesson finished.
learn-skipped = { $steps ->
    [one] You skipped { $steps } step.
   *[other] You skipped { $steps } steps.
  }
learn-play-step = Play step { $step }: { $title }
learn-first-game = Play your first game
learn-first-game-note = A quick game to { $target }, with a gentle opponent and hints when you ask.
learn-all-lessons = All lessons
learn-read-rules = Read the full rules
learn-try-it = Try it in a game
learn-start-again = Start this lesson again
lesson-basics-title = Learn gin rummy
lesson-basics-summary = The rules from the very start: melds, turns, knocking and gin.
lesson-basics-recap-melds =
    A <b><meld>meld</meld></b> is a <set>set</set> of one rank or a <run>run</run> in one suit: three cards or
    more. Aces are low.
lesson-basics-recap-turn =
    On your <b>turn</b>, <draw>draw</draw> from the <stock>stock</stock> or take from the <pile>pile</pile>.
    Then <discard>discard</discard> one card.
lesson-basics-recap-no-winner = { $last_cards ->
    [one] If the <b><stock>stock</stock></b> gets down to { $last_cards } card, the <round>round</round> ends
        with no winner.
   *[other] If the <b><stock>stock</stock></b> gets down to { $last_cards } cards, the <round>round</round> ends
        with no winner.
  }
lesson-basics-recap-knock =
    Your <loose>loose cards</loose> add up to your <b><deadwood>deadwood</deadwood></b>. With { $limit } or less
    after your <discard>discard</discard>, you may <b><knock>knock</knock></b>.
lesson-basics-recap-gin =
    No <deadwood>deadwood</deadwood> at all is <b><gin>gin</gin></b>, for a bonus of { $gin_bonus }.
lesson-basics-recap-undercut =
    After a <knock>knock</knock>, the other player may <b><lay-off>lay off</lay-off></b>. With equal or less
    <deadwood>deadwood</deadwood>, they <b><undercut>undercut</undercut></b> and score instead.
lesson-basics-recap-watch =
    <b>Watch the <pile>pile</pile>.</b> What your opponent takes tells you what not to
    <discard>discard</discard>.
lesson-basics-deal = The deal
lesson-basics-deal-hand =
    Welcome! Gin rummy is a game for two. You each get a <b>hand</b> of ten cards. Yours is at the bottom, and
    your opponent’s is face down at the top.
lesson-basics-deal-stock =
    The rest of the deck lies face down: that is the <b><stock>stock</stock></b>. One card is turned up beside
    it, to start the <b><pile>pile</pile></b>.
lesson-basics-deal-aim =
    Sort your cards into matching groups before your opponent does. Each deal is a <b><round>round</round></b>
    that wins points, and the first to <b>{ $target }</b> wins the game.
lesson-basics-melds = Melds and deadwood
lesson-basics-melds-set =
    A matching group is called a <b><meld>meld</meld></b>. One kind is a <b><set>set</set></b>: three or four
    cards of the same rank, like your sevens.
lesson-basics-melds-run =
    The other kind is a <b><run>run</run></b>: three or more in a row, all in one suit. Aces are always low, so
    A‑2‑3 is a run but Q‑K‑A is not.
lesson-basics-melds-loose =
    Cards in no <meld>meld</meld> are <b><loose>loose cards</loose></b>, and they count against you. An ace
    counts 1, a jack, queen or king 10, and the others their number.
lesson-basics-melds-deadwood =
    Their total is your <b><deadwood>deadwood</deadwood></b>: { $sum } = <b>{ $deadwood }</b>. It is always
    shown under your hand. The lower, the better!
lesson-basics-spot = Spot the meld
lesson-basics-spot-task = Your turn to try. Only one of these three groups is a <meld>meld</meld>. <b>Which one?</b>
lesson-basics-spot-answer = Choose 8♣ 9♣ 10♣: three in a row, all clubs.
lesson-basics-spot-not-hearts =
    They are all hearts, but the ace is always low. It comes before the 2, and never after the king.
lesson-basics-spot-not-mixed =
    They are in a row, but a <run>run</run> needs one suit. The 6♠ is a spade between two diamonds.
lesson-basics-spot-done =
    Yes! 8♣ 9♣ 10♣ are in a row and in one suit, so they make a <run>run</run>. From here on, the table groups
    your <meld>melds</meld> for you.
lesson-basics-turn = One card in, one out
lesson-basics-turn-take =
    A turn starts with one new card. You <b><draw>draw</draw></b> a hidden one from the <stock>stock</stock>, or
    <b>take</b> the top of the <pile>pile</pile>. The 3♠ fits your <run>run</run>. <b>Take it.</b>
lesson-basics-turn-take-answer = Press <b>Take 3♠</b>, below your hand.
lesson-basics-turn-not-draw =
    The <stock>stock</stock> is a gamble, but the 3♠ is sure to help: it makes your <run>run</run> longer. Take
    it from the <pile>pile</pile>.
lesson-basics-turn-discard =
    Now <b><discard>discard</discard></b>: put one card on the <pile>pile</pile>, never the one you just took.
    Your highest <loose>loose card</loose> is usually best. <b>Choose it, then press Discard.</b>
lesson-basics-turn-discard-answer = Choose the K♦, which counts 10, then press <b>Discard</b>.
lesson-basics-turn-not-nine =
    Close! That leaves { $deadwood_after } <deadwood>deadwood</deadwood>. One of your <loose>loose cards</loose>
    counts even more than the 9♥.
lesson-basics-turn-done =
    Well played. Your <deadwood>deadwood</deadwood> is down to <b>{ $deadwood }</b>. That is a whole turn: one
    card in, one card out.
lesson-basics-knock = Knocking
lesson-basics-knock-intro =
    Here is a later hand. You drew the 6♥. When your <discard>discard</discard> leaves <b>{ $limit } or less</b>
    <deadwood>deadwood</deadwood>, you may end the round. That is called a <b><knock>knock</knock></b>.
lesson-basics-knock-task = Without the K♣ you have only { $deadwood_after }. <b>Choose the K♣, then press Knock.</b>
lesson-basics-knock-answer = Choose the K♣ just once, press <b>Knock</b>, and confirm.
lesson-basics-knock-not-discard =
    Right card! But a plain <discard>discard</discard> plays on, and gives your opponent time to catch up. Press
    <b>Knock</b> instead.
lesson-basics-knock-lay-off =
    Both hands go face up. Your opponent may <b><lay-off>lay off</lay-off></b>: add <loose>loose cards</loose>
    to your <meld>melds</meld>. Their 7♥ fits your <run>run</run>. That leaves them { $defender_deadwood }.
lesson-basics-knock-done = { $points ->
    [one] You score the difference in <deadwood>deadwood</deadwood>: their { $defender_deadwood } less your
        { $knocker_deadwood } is <b>{ $points } point</b>.
   *[other] You score the difference in <deadwood>deadwood</deadwood>: their { $defender_deadwood } less your
        { $knocker_deadwood } is <b>{ $points } points</b>.
  }
lesson-basics-gin = Going gin
lesson-basics-gin-task =
    You drew the 4♣. With the right <discard>discard</discard>, you have no <deadwood>deadwood</deadwood> at
    all. That is <b><gin>gin</gin></b>, the best way to end a round. <b>Go gin!</b>
lesson-basics-gin-answer = Choose the 9♥, your only loose card, then press <b>Gin</b>.
lesson-basics-gin-not-discard =
    Right card! But a plain <discard>discard</discard> plays on, and you would miss your bonus. Press <b>Gin</b>
    instead.
lesson-basics-gin-not-ace =
    That is only a <knock>knock</knock>: the 9♥ stays, for { $deadwood_after } <deadwood>deadwood</deadwood>,
    and you give up <gin>gin</gin>. Keep your clubs together.
lesson-basics-gin-not-four =
    That is only a <knock>knock</knock>: the 9♥ stays, for { $deadwood_after } <deadwood>deadwood</deadwood>,
    and you give up <gin>gin</gin>. The 4♣ belongs in your <run>run</run>.
lesson-basics-gin-score =
    Gin! Nothing may be <lay-off>laid off</lay-off> on a <gin>gin</gin> hand, not even their 7♠ or 5♣.
    { $points ->
      [one] You score their { $defender_deadwood } plus a bonus of { $bonus }: <b>{ $points } point</b>.
     *[other] You score their { $defender_deadwood } plus a bonus of { $bonus }: <b>{ $points } points</b>.
    }
lesson-basics-gin-big =
    Once in a while, all eleven cards <meld>meld</meld> and you need not <discard>discard</discard> at all. That
    is <b><big-gin>big gin</big-gin></b>, and its bonus is { $big_gin_bonus }.
lesson-basics-defend = Laying off
lesson-basics-defend-intro =
    This time your opponent <knock>knocks</knock>, with { $knocker_deadwood }. You have { $deadwood }, but don’t
    give up! You may <b><lay-off>lay off</lay-off></b>: add your <loose>loose cards</loose> to their
    <meld>melds</meld>.
lesson-basics-defend-task =
    Choose a <loose>loose card</loose>, then the <meld>meld</meld> that it fits. One card can make room for the
    next. <b>Lay off all you can, then press Done.</b>
lesson-basics-defend-answer =
    The 4♠ and 9♠ go on the spade run. The 10♠ goes after the 9♠, or with the tens. Then press <b>Done</b>.
lesson-basics-defend-done =
    An <b><undercut>undercut</undercut></b>! If your <deadwood>deadwood</deadwood> is equal to the knocker’s or
    lower, you score instead: the difference plus { $bonus }.
    { $points ->
      [one] That is <b>{ $points } point</b>.
     *[other] That is <b>{ $points } points</b>.
    }
lesson-basics-watch = Reading the pile
lesson-basics-watch-intro =
    One last skill. Your opponent’s cards are hidden, but the <pile>pile</pile> gives them away. Press Next, and
    <b>watch what they take</b>.
lesson-basics-watch-took =
    They took the 8♥ and discarded the K♠. So they want eights, or hearts near the 8♥. It seems they don’t need
    kings.
lesson-basics-watch-task =
    You drew the 2♦. Your two nines count the same, but one of them could help your opponent. <b>Discard the
    safer nine.</b>
lesson-basics-watch-answer = Discard the 9♣. It can’t join the 8♥ in any meld.
lesson-basics-watch-not-heart =
    Careful! They hold the 8♥, so your 9♥ could finish a <run>run</run> like one of these:
lesson-basics-watch-done =
    Just so. The 9♣ is no use with their 8♥, and the 9♥ stays safely with you. You are thinking like a
    gin rummy player already!
correction-nothing-to-play = There is nothing to play just now.
correction-choose-a-group = Choose one of the groups.
correction-better-move = That is allowed, but there is a better move here. Have another look.
correction-play-on = You may <knock>knock</knock>, but here you do better to play on. Choose a card to <discard>discard</discard>.
correction-end-the-round =
    Right card! But a plain <discard>discard</discard> plays on. This is the moment to end the round.
correction-safer-melds = Right card! Now look under <b>Other ways to knock</b> for a safer way to show it all.
correction-whole-melds =
    That way of showing your cards leaves more than { $least }. Keep your <meld>melds</meld> whole.
correction-shortens-run =
    Discarding the { CARD($card) } shortens your <run>run</run>, { CARDS($meld) }, and leaves { $left }
    <deadwood>deadwood</deadwood>. Choose a <loose>loose card</loose> instead.
correction-shortens-set =
    Discarding the { CARD($card) } shortens your <set>set</set>, { CARDS($meld) }, and leaves { $left }
    <deadwood>deadwood</deadwood>. Choose a <loose>loose card</loose> instead.
correction-breaks-run =
    Discarding the { CARD($card) } breaks your <run>run</run>, { CARDS($meld) }, and leaves { $left }
    <deadwood>deadwood</deadwood>. Choose a <loose>loose card</loose> instead.
correction-breaks-set =
    Discarding the { CARD($card) } breaks your <set>set</set>, { CARDS($meld) }, and leaves { $left }
    <deadwood>deadwood</deadwood>. Choose a <loose>loose card</loose> instead.
correction-too-low =
    The { CARD($card) } only counts { $value }, so discarding it leaves { $left } <deadwood>deadwood</deadwood>.
    Another card gets you down to { $least }.
correction-better-discard = Discarding the { CARD($card) } leaves { $left }, but there is a better move here.
correction-take-it =
    Look at the { CARD($card) } again. With it, you can get down to { $least } <deadwood>deadwood</deadwood>.
correction-fits-but-draw =
    The { CARD($card) } does fit, but here a hidden card from the <stock>stock</stock> offers you more.
correction-no-meld =
    The { CARD($card) } makes no <meld>meld</meld> for you, and your opponent would see you take it.
correction-other-melds = You can be left with less. Press Undo, and try your cards on other <meld>melds</meld>.
correction-more-to-lay-off =
    Not yet!
    { $cards ->
      [one] You can <lay-off>lay off</lay-off> { $cards } more card.
     *[other] You can <lay-off>lay off</lay-off> { $cards } more cards.
    }
    Look at both ends of each <run>run</run>.
table-passed = { $who ->
    [you] You passed up { CARD($card) }.
    [opponent] Your opponent passed up { CARD($card) }.
   *[name] { $name } passed up { CARD($card) }.
  }
table-took = { $who ->
    [you] You took { CARD($card) }.
    [opponent] Your opponent took { CARD($card) }.
   *[name] { $name } took { CARD($card) }.
  }
table-drew = { $who ->
    [you] You drew { CARD($card) }.
    [opponent] Your opponent drew { CARD($card) }.
   *[name] { $name } drew { CARD($card) }.
  }
table-drew-unseen = { $who ->
    [you] You drew a card.
    [opponent] Your opponent drew a card.
   *[name] { $name } drew a card.
  }
table-discarded = { $who ->
    [you] You discarded { CARD($card) }.
    [opponent] Your opponent discarded { CARD($card) }.
   *[name] { $name } discarded { CARD($card) }.
  }
table-took-and-discarded = { $who ->
    [you] You took { CARD($card) } and discarded { CARD($discard) }.
    [opponent] Your opponent took { CARD($card) } and discarded { CARD($discard) }.
   *[name] { $name } took { CARD($card) } and discarded { CARD($discard) }.
  }
table-drew-and-discarded = { $who ->
    [you] You drew { CARD($card) } and discarded { CARD($discard) }.
    [opponent] Your opponent drew { CARD($card) } and discarded { CARD($discard) }.
   *[name] { $name } drew { CARD($card) } and discarded { CARD($discard) }.
  }
table-drew-unseen-and-discarded = { $who ->
    [you] You drew a card and discarded { CARD($discard) }.
    [opponent] Your opponent drew a card and discarded { CARD($discard) }.
   *[name] { $name } drew a card and discarded { CARD($discard) }.
  }
table-knocked = { $who ->
    [you] You knocked.
    [opponent] Your opponent knocked.
   *[name] { $name } knocked.
  }
table-last-passed = Passed up { CARD($card) }
table-last-took = Took { CARD($card) }
table-last-drew = Drew { CARD($card) }
table-last-drew-unseen = Drew a card
table-last-discarded = Discarded { CARD($card) }
table-last-took-and-discarded = Took { CARD($card) }, discarded { CARD($discard) }
table-last-drew-and-discarded = Drew { CARD($card) }, discarded { CARD($discard) }
table-last-drew-unseen-and-discarded = Drew, discarded { CARD($discard) }
table-knocked-and-won = { $who ->
    [you] You knocked and won
    [opponent] Your opponent knocked and won
   *[name] { $name } knocked and won
  }
table-went-gin = { $who ->
    [you] You went gin!
    [opponent] Your opponent went gin!
   *[name] { $name } went gin!
  }
table-went-big-gin = { $who ->
    [you] You went big gin!
    [opponent] Your opponent went big gin!
   *[name] { $name } went big gin!
  }
table-you-undercut = You undercut them!
table-undercut-you = { $who ->
    [opponent] Your opponent undercut you!
   *[name] { $name } undercut you!
  }
table-undercut-other = { $name } undercut { $loser }!
table-scores = { $who ->
    [you] { $points ->
        [one] You score { $points } point.
       *[other] You score { $points } points.
      }
    [opponent] { $points ->
        [one] Your opponent scores { $points } point.
       *[other] Your opponent scores { $points } points.
      }
   *[name] { $points ->
        [one] { $name } scores { $points } point.
       *[other] { $name } scores { $points } points.
      }
  }
table-knocked-with = { $who ->
    [you] You knocked with <b>{ $deadwood }</b>
    [opponent] Your opponent knocked with <b>{ $deadwood }</b>
   *[name] { $name } knocked with <b>{ $deadwood }</b>
  }
table-stock-ran-out = <b>No winner.</b> The <stock>stock</stock> is down to two cards, so nobody scores.
table-nobody-drew = <b>No winner.</b> Nobody drew from the <stock>stock</stock>, so nobody scores.
table-call-knock = Knock!
table-call-gin = Gin!
table-call-big-gin = Big gin!
table-call-undercut = Undercut!
table-points = { $points ->
    [one] point
   *[other] points
  }
table-your-deadwood = your deadwood
table-their-deadwood = their deadwood
table-named-deadwood = { $name }’s deadwood
table-gin-bonus = <gin>gin bonus</gin>
table-big-gin-bonus = <big-gin>big gin bonus</big-gin>
table-undercut-bonus = <undercut>undercut bonus</undercut>
table-all-times = all × { $times }
table-spade-upcard = spade upcard
table-laid-off = { $count ->
   *[other] { $count } laid off
  }
table-is-playing = { $who ->
    [opponent] Your opponent is playing…
   *[name] { $name } is playing…
  }
table-is-laying-off = { $who ->
    [opponent] Your opponent is <lay-off>laying off</lay-off>…
   *[name] { $name } is <lay-off>laying off</lay-off>…
  }
table-last-chance =
    <b>The last chance.</b> Take the { CARD($top) } and <knock>knock</knock>, or pass, and nobody scores.
table-no-last-chance = The { CARD($top) } would not let you <knock>knock</knock>. <b>Pass</b>, and nobody scores.
table-take-or-pass = <b>Take the <upcard>upcard</upcard></b>, { CARD($top) }, or pass.
table-choose-lay-off = <b>Choose a card to <lay-off>lay off</lay-off></b>, then a <meld>meld</meld> for it.
table-nothing-to-lay-off = Nothing more helps. <b>Press Done.</b>
table-draw-or-take = <b>Your turn.</b> Draw, or take the { CARD($top) }.
table-draws-left = { $draws ->
    [one] Only { $draws } draw left!
   *[other] Only { $draws } draws left!
  }
table-both-passed = You both passed. <b>Draw from the <stock>stock</stock>.</b>
table-have-big-gin = All eleven cards <meld>meld</meld>. <b>You have <big-gin>big gin</big-gin>!</b>
table-have-gin = <b>You have <gin>gin</gin>!</b> Press Gin to end the round.
table-must-knock = You took the last discard, so <b><knock>knock</knock> now.</b>
table-can-knock = <b>You can <knock>knock</knock></b> with { $deadwood }, or <discard>discard</discard> and play on.
table-dealt-eleven = You were dealt eleven.
table-choose-discard = <b>Choose a card to <discard>discard</discard>.</b>
table-last-turn = This is the last turn!
table-choose-first = First choose a card from your hand.
table-fits-two = The { CARD($card) } fits two <meld>melds</meld>. Choose one of them.
table-nothing-to-undo = You have not <lay-off>laid off</lay-off> any card yet.
table-already-ended = This round has already ended.
table-gin-only = Only <gin>gin</gin> can end this round.
table-knock-on-your-turn = You can only <knock>knock</knock> on your own turn.
table-gin-on-your-turn = You can only go <gin>gin</gin> on your own turn.
table-draw-before-knock = Draw or take a card first. You <knock>knock</knock> as you discard.
table-draw-before-gin = Draw or take a card first. You go <gin>gin</gin> as you discard.
table-too-much-to-knock =
    To <knock>knock</knock> you need <deadwood>deadwood</deadwood> of { $limit } or less. Your best discard
    leaves { $least }.
table-too-much-for-gin =
    To go <gin>gin</gin> you need no <deadwood>deadwood</deadwood>. Your best discard leaves { $least }.
table-draw = Draw
table-pass = Pass
table-take = Take
table-take-card = Take { CARD($card) }
table-discard = Discard
table-discard-card = Discard { CARD($card) }
table-lay-off = Lay off
table-lay-off-card = Lay off { CARD($card) }
table-done = Done
table-undo = Undo
table-knock = Knock
table-gin = Gin
table-big-gin = Big gin
table-deadwood = Deadwood
table-stock = Stock <b>{ $count }</b>
table-pile = Pile
table-your-hand = Your hand
table-opponent = Opponent
table-set = set
table-run = run
table-new = new
table-see-pile = See pile
table-pile-title = The pile
table-pile-note = The face-up discards, newest first. Only the top one can be taken.
table-sort = Sort
table-sort-title = Sort your hand
table-sort-melds = By melds
table-sort-suit = By suit
table-sort-rank = By rank
table-sort-note = Or drag the cards into any order you like.
table-dealt = The cards are dealt.
table-deadwood-is = Your deadwood is { $deadwood }.
table-deadwood-after = Deadwood { $deadwood }, or { $after } after the { CARD($card, form: "spoken") }
table-stock-spoken = { $count ->
    [one] Stock, { $count } card
   *[other] Stock, { $count } cards
  }
table-pile-spoken = Pile, { CARD($top, form: "spoken") } on top
table-pile-empty = Pile, empty
table-hidden-cards = { $count ->
    [one] { $count } hidden card
   *[other] { $count } hidden cards
  }
table-lay-off-on = Lay off on { CARDS($meld, form: "spoken", join: "comma") }
table-in-set = in a set
table-in-run = in a run
table-just-drawn = new
table-knock-title = Knock with { $deadwood } deadwood?
table-go-gin-title = Go gin?
table-knock-shows = You discard the { CARD($card) } face down, and show:
table-knock-risk =
    You win if your opponent is left with more <deadwood>deadwood</deadwood> than you. If they have less,
    or usually the same, they <undercut>undercut</undercut> you and earn a bonus.
table-other-knocks = Other ways to knock
table-choose-knock = Choose what to discard and show
table-knock-way = Discard { CARD($card) }, leaving { $deadwood }
table-knock-with = Knock with { $deadwood }
table-go-gin = Go gin
table-go-big-gin = Go big gin
table-gin-title = You have gin!
table-big-gin-title = You have big gin!
table-gin-is-better = <b>You have <gin>gin</gin>.</b> It wins this round for certain, with a bonus.
table-big-gin-is-better = <b>You have <big-gin>big gin</big-gin>.</b> It wins this round, with a bonus.
table-gin-or-discard =
    <gin>Gin</gin> wins this round now, with a bonus. If you only discard the { CARD($card) }, the round goes on.
table-big-gin-or-discard =
    <big-gin>Big gin</big-gin> wins this round now, with a bonus. If you discard the { CARD($card) },
    the round goes on.
table-discard-anyway = Discard anyway
move-not-in-hand-shown = The { CARD($card) } is not in the hand shown.
move-in-two-melds = The { CARD($card) } can’t be in two <meld>melds</meld> at once.
move-not-a-meld = { CARDS($cards) } is not a <meld>meld</meld>. { move-what-a-meld-is }
move-empty-meld = An empty group is not a <meld>meld</meld>. { move-what-a-meld-is }
move-what-a-meld-is = A meld is three or more cards of one rank, or three or more in a row in one suit.
move-offer-first = The round starts with an offer: take the face-up card, or pass.
move-draw-first =
  Start your turn by drawing from the <stock>stock</stock> or taking the top card of the <pile>pile</pile>.
move-discard-next = You have drawn already. Now <discard>discard</discard> a card, or <knock>knock</knock>.
move-lay-off-next = Your opponent has knocked. <lay-off>Lay off</lay-off> what you can, then say you are done.
move-round-over = This round is over.
move-out-of-turn = It isn’t your turn yet.
move-not-held = You don’t hold the { CARD($card) }.
move-last-offer =
  The <stock>stock</stock> is down to two cards. Take the last discard to <knock>knock</knock>, or pass.
move-dealt-eleven = You were dealt eleven cards, so start by discarding one.
move-just-taken =
  You just took the { CARD($card) } from the <pile>pile</pile>, so you can’t discard it this turn.
move-both-passed = You both passed that card, so draw from the <stock>stock</stock>.
move-last-only-to-knock =
  The last discard may be taken only to <knock>knock</knock>, and the { CARD($card) } would not let you. Pass.
move-must-knock = You took the last discard, so you must <knock>knock</knock>.
move-does-not-fit = The { CARD($card) } doesn’t fit { CARDS($meld) }.
move-fits-no-meld = The { CARD($card) } doesn’t fit any of the knocker’s <meld>melds</meld>.
move-fits-two-melds = The { CARD($card) } fits two <meld>melds</meld>. Choose one.
move-no-big-gin = These rules have no <big-gin>big gin</big-gin>, so the knocker must discard a card.
move-not-big-gin =
  <big-gin>Big gin</big-gin> needs all eleven cards in <meld>melds</meld>, but that leaves out
  { CARDS($loose) }. Any other knock discards a card first.
move-over-limit =
  That leaves { $deadwood } <deadwood>deadwood</deadwood>. A <knock>knock</knock> needs { $limit } or less.
move-gin-only =
  That leaves { $deadwood } <deadwood>deadwood</deadwood>. Only <gin>gin</gin> can end this round.
move-game-over = The game is over.
move-round-not-over = Finish this round before dealing the next.
move-needs-card = “{ $verb }” takes one card, as in “{ $verb } KD”.
move-takes-no-card = “{ $verb }” takes no card.
move-shows-no-melds = “{ $verb }” shows no <meld>melds</meld>.
move-lays-nothing-off = “{ $verb }” puts no card on a <meld>meld</meld>.
move-unknown = “{ $text }” is not a move. Moves are: { LIST($verbs, join: "comma") }.
move-not-gin = That leaves { $deadwood }, so it is a <knock>knock</knock>, not <gin>gin</gin>.
move-none-to-judge = There are no more draws or discards to judge in this round.
move-not-theirs-to-judge = Only the player whose turn it is has moves to judge.
move-not-legal = “{ $move }” is not a legal move here.
move-nothing-to-guess = The hands are being shown, so there is nothing left to guess.
move-watcher = Only a player’s view can be analysed: a watcher has no hand.
house-rule-options = Options
house-rule-change = Change
house-rule-rules = Rules
house-rule-length = Length of the game
house-rule-one-round = One round
house-rule-to = To { $target }
house-rule-short = Short, to { $target }
house-rule-all = House rules
house-rule-all-changed = { $count ->
   *[other] House rules ({ $count } changed)
  }
house-rule-undo = Undo my changes
house-rule-range = Enter a whole number from { $least } to { $most }.
house-rule-play = The play
house-rule-play-note = How the <upcard>upcard</upcard>, <knock>knocking</knock> and the <pile>pile</pile> work.
house-rule-knock-limit = Knock limit, or 0 for gin only
house-rule-oklahoma = The upcard sets the knock limit
house-rule-ace-limit = An ace upcard allows a knock with 1
house-rule-eleven-cards = Whoever did not deal gets eleven cards, and discards first
house-rule-fiftieth-card = When the stock is down to two cards, the last discard may be taken to knock
house-rule-open-pile = Players may look through the pile
house-rule-dealer = Who deals next
house-rule-dealer-alternate = In turn
house-rule-dealer-winner = The winner
house-rule-dealer-loser = The loser
house-rule-round = Scoring a round
house-rule-round-note =
  What <gin>gin</gin>, <big-gin>big gin</big-gin> and an <undercut>undercut</undercut> are worth.
house-rule-gin-bonus = Gin bonus
house-rule-undercut-bonus = Undercut bonus
house-rule-equal-undercuts = Equal deadwood is an undercut
house-rule-big-gin = Big gin is allowed
house-rule-big-gin-bonus = Big gin bonus
house-rule-spade-doubles = A spade upcard doubles the round
house-rule-end = The end of the game
house-rule-end-note = Some players add <box>boxes</box>, or more for a <shutout>shutout</shutout>.
house-rule-target = Play to
house-rule-game-bonus = Game bonus, for the winner
house-rule-box = A box, for each round won
house-rule-gin-boxes = Extra boxes for gin
house-rule-undercut-boxes = Extra boxes for an undercut
house-rule-shutout = A shutout counts double
house-rule-shutout-scope = What a shutout doubles
house-rule-shutout-bonus = The bonus
house-rule-shutout-points = The points
house-rule-shutout-both = Both
house-rule-hollywood = Score three games at once
house-rule-plays-out = Finish all three, and the greater total wins
`),cs=new hr(ca,{useIsolating:!1,transform:e=>co(la(e.replaceAll(`
`,` `))),functions:function(e){let t=([t],{form:n,join:r})=>{let i=ho(t).map(t=>n?e(`${n}`,t):so(t));return r?ga(i,r):i.join(` `)};return{CARD:t,CARDS:t,COUNT:([e])=>new po(ho(e).length),LIST:([e],{join:t})=>ga(ho(e),t),DECIMAL:go(pa),PERCENT:go(ma),SIGNED:go(ha)}}((e,t)=>ms(`card-${e}`,{card:so(t),rank:t.charAt(0),suit:t.charAt(1)}))});cs.addResource(ss);var ls=e=>ss.body.map(({id:e})=>e).filter(t=>t.startsWith(e)),us=!1;async function ds(){let{default:e}=await as(async()=>{let{default:e}=await import(`./part-BxxzG496.js`);return{default:e}},[]);us||cs.addResource(new ia(e)),us=!0}function fs(e){return typeof e!=`object`||!e?!1:`facts`in e&&!cs.hasMessage(e.id)||Object.values(e).some(fs)}async function ps(e){!us&&fs(e)&&await ds().catch(()=>Promise.reject(new tn(B(`fault-unreachable`))))}function ms(e,t){let n=cs.getMessage(e)?.value,r=n?[]:[Error(`missing`)],i=n?cs.formatPattern(n,t,r):e;for(let t of r)console.error(`${e}: ${t.message}`);return i}function hs(e){return typeof e==`number`?new po(e):typeof e==`boolean`?e?`yes`:`no`:typeof e==`string`?os.test(e)?`⁨${uo(e)}⁩`:uo(e):`id`in e?gs(e):new mo(e.map(e=>hs(e).toString()))}function gs(e){if(!(`id`in e))return e.map(gs).join(` `);let t=Object.entries(e.facts);return ms(e.id,Object.fromEntries(t.map(([e,t])=>[e,hs(t)])))}function W(e,t={}){return lo(gs(typeof e==`string`?{id:e,facts:t}:e))}var _s=!1,ec=Promise.resolve(),tc=e=>e.then(ps,e=>ps(nn(e))).then(()=>e);function nc(e,t,n){let r=()=>tc(cn.call(e,t,n));if(_s||!ht.includes(e))return r();let i=ec.then(r);return ec=i.then(()=>_s=!0).catch(()=>{}),i}function rc(e,t){let n=t&&e+JSON.stringify(t),[r,i]=I({});return L(()=>{if(!t||r.key===n&&r.data)return;let a=new AbortController;return nc(e,t,a.signal).then(e=>a.signal.aborted||i({key:n,data:e}),e=>a.signal.aborted||i({key:n,error:oc(e)})),()=>a.abort()},[n]),r.key===n?r:{}}async function*ic(e){let t=null;do{let n=await nc(e,{before:t});yield n,(t=n.next)&&await ac()}while(t)}var ac=()=>new Promise(e=>setTimeout(e,21)),oc=e=>W(nn(e));function sc(e,t,n){let r=z(n);r.current=n,R(()=>{let n=e=>r.current(e);return e.addEventListener(t,n),()=>e.removeEventListener(t,n)},[e,t])}function cc(e,t){let[,n]=I({}),r=()=>n({});return sc(e,t,r),r}var lc=`ginrummy:1:`,uc=new Map,dc=new EventTarget,fc=[],pc=/^(lesson:[\w-]+|puzzles|puzzle-filter|me|settings|sort|explained|new-game|new-table|today)$/,mc=/^(lesson:|puzzles$)/,G=(e,t)=>JSON.stringify(e)===JSON.stringify(t);function hc(e){try{return{...uc.get(e)??JSON.parse(localStorage.getItem(lc+e)??`{}`)}}catch{return{}}}function gc(e,t){let{changedAt:n,...r}=hc(e);return{...t,...r}}function _c(e){let t=[...uc.keys()];try{let e=Object.keys(localStorage).filter(e=>e.startsWith(lc));t.push(...e.map(e=>e.slice(11)))}catch{}let n=t.filter(t=>e.test(t));return Object.fromEntries(n.map(e=>[e,hc(e)]))}function el(e,t){try{localStorage.setItem(lc+e,JSON.stringify(t)),uc.delete(e)}catch{uc.set(e,t)}dc.dispatchEvent(new Event(e));for(let t of fc)t(e)}var tl=e=>fc.push(e);function nl(e){uc.delete(e);try{localStorage.removeItem(lc+e)}catch{}}function rl(e,t){let n=hc(e),r=Object.entries(t).filter(([e,t])=>!G(t,n[e]));if(!r.length)return;let i={...n,...t};if(pc.test(e)&&!mc.test(e)){i.changedAt={...n.changedAt};for(let[e]of r)i.changedAt[e]=Math.max(Date.now()/1e3,(i.changedAt[e]??0)+.001)}el(e,i)}addEventListener(`storage`,({key:e})=>{e?.startsWith(lc)&&dc.dispatchEvent(new Event(e.slice(11)))});function il(e,t){cc(dc,e);let n=function(e,t){return me=8,ot(function(){return e},t)}(t=>rl(e,t),[e]);return[gc(e,t),n]}var al=60,ol=[`order`,`deals`,`told`],sl=()=>gc(`visited`,{tables:[]}).tables;function cl(e){let t=[...new Set([e,...sl()])];el(`visited`,{tables:t.slice(0,al)});for(let e of t.slice(al))for(let t of ol)nl(`${t}:${e}`)}var ll=`basics`,ul=()=>rc(`lessons.list`,{}),dl={step:0,inputs:[],finished:!1,done:null,rank:[0,0]},fl=({step:e,done:t})=>t??[...Array(e).keys()],pl=e=>gc(`lesson:${e}`,dl),ml=({step:e,inputs:t})=>[e,t];function hl(e){let[t,n]=il(`lesson:${e}`,dl),r=z({place:ml(t),jumps:0}),[,i]=I({});return G(r.current.place,ml(t))||(r.current={place:ml(t),jumps:r.current.jumps+1}),{progress:t,move:function(t){let a=pl(e);if(!G(r.current.place,ml(a)))return i({});let o=[...new Set([...fl(a),...t.done??[]])],s={...a,...t,done:o,finished:a.finished||!!t.finished};if(G(ml(s),ml(a)))return;r.current.place=ml(s);let[c=0,l=0]=a.rank;n({...s,rank:[Math.max(c,o.length),l+1]})},jumps:r.current.jumps}}var gl=`/static/`;function _l(e){return e}function eu(e){let{origin:t,pathname:n,search:r,hash:i}=e;if(t!==location.origin||!n.startsWith(`/`)||n.startsWith(gl))return null;let a=n.slice(0).replace(/index\.html$/,``);return`${a.replace(/\/$/,``)}${i.slice(1)}`,{path:a,search:r,hash:i}}var tu=8,nu=RegExp(`^[2-9A-HJKMNP-Z]{${tu}}$`),ru=5;function iu(e){return e.replace(/(%[0-9a-f]{2})+/gi,e=>{let t=e.slice(1).split(`%`);return new TextDecoder().decode(Uint8Array.from(t,e=>Number.parseInt(e,16)))}).normalize(`NFKC`).replace(/\p{Cf}/gu,``)}var au=e=>e.toUpperCase().match(/[\p{L}\p{N}]+/gu)??[];function ou(e,t){let n=``;for(let r of e.slice(t,t+tu))n.length<tu&&(n+=r);return nu.test(n)?[n]:[]}function su(e){let[,...t]=iu(e).split(/\/t\//i),n=au(iu(e)),r=t.length?t.flatMap(e=>ou(au(e),0)):n.flatMap((e,t)=>ou(n,t)),i=e=>Number(/\d/.test(e));return[...new Set(r)].sort((e,t)=>i(t)-i(e)).slice(0,ru)}var cu=e=>`${e.slice(0,4)}-${e.slice(4)}`;function lu(e){return iu(e).match(/(?:#|^\s*)([\w-]{32})(?!\w)/)?.[1]}for(let e of document.querySelectorAll(`link[rel*=icon], [rel=manifest]`))e.setAttribute(`href`,e.href);var uu=t.vnode;t.vnode=e=>{uu?.(e);let{type:t,props:n}=e;if(typeof t!=`string`)return;let r=n;r.href&&=_l(r.href),r.src&&=_l(r.src)};var du=()=>eu(location)??{path:`/`,search:``,hash:``},fu=e=>location.origin+_l(e);function pu(e){history.replaceState(history.state,``,_l(e))}function mu(e,{replace:t=!1}={}){history[t?`replaceState`:`pushState`](null,``,_l(e)),dispatchEvent(new PopStateEvent(`popstate`)),scrollTo(0,0)}async function hu(e){let{path:t}=du(),{id:n}=await e;du().path===t&&mu(`/t/${n}`)}addEventListener(`click`,e=>{let t=e.target instanceof Element?e.target.closest(`a`):null,n=e.metaKey||e.ctrlKey||e.shiftKey||e.altKey,r=t&&!t.hasAttribute(`download`)&&eu(t);!r||r.hash||n||(e.preventDefault(),mu(r.path+r.search))});function gu(){let{path:e,search:t,hash:n}=du(),r=function(e){let[t]=/^\/t\//i.test(e)?su(e):[];return t?`/t/${t}`:iu(e).match(/^((?:\/[\w-]+)+)[^\p{L}\p{N}]*$/u)?.[1]??e}(e);return r!==e&&pu(r+t+n),r}function _u(){return cc(window,`popstate`),new URLSearchParams(du().search)}function ed(e){let t=cc(window,`popstate`);return{shown:history.state?.[e],open(n){history.pushState({...history.state,[e]:n},``),t(),scrollTo(0,0)},close:()=>history.back()}}function td(e){L(()=>{document.title=W(`frame-title`,{page:e})},[e])}var nd={relaxed:1500,steady:850,quick:350,instant:0},rd={smaller:.82,medium:1,larger:1.2},id={deck:matchMedia(`(max-width: 599px), (max-height: 520px)`).matches?`large`:`classic`,cardSize:`medium`,pace:`steady`,sounds:!1,fourColours:!1,autoLayOff:!1,takeBacks:!1,tutor:!1,outs:!1,risks:!1,cardMap:!1};function ad(){return il(`settings`,id)}var od=0;function K(e,n,r,i,a,o){n||={};var s,c,l=n;if(`ref`in l)for(c in l={},n)c==`ref`?s=n[c]:l[c]=n[c];var u={type:e,props:l,key:r,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--od,__i:-1,__u:0,__source:a,__self:o};if(typeof e==`function`&&(s=e.defaultProps))for(c in s)l[c]===void 0&&(l[c]=s[c]);return t.vnode&&t.vnode(u),u}var[sd,cd,ld]=[`#b3122e`,`#26477d`,`#9a6a10`],ud=(e,t)=>Array.from({length:e},(n,r)=>60+(r-(e-1)/2)*t);function dd({at:e,colour:t,size:n=1}){return K(`g`,{transform:`translate(${e}) scale(${n})`,fill:t,stroke:`#f5e7c3`,"stroke-width":`1.5`,children:[K(`path`,{d:`M-11 12c0-15 22-15 22 0z`}),K(`circle`,{cy:`-5`,r:`6.5`})]})}function fd({at:e,size:t=1}){return K(`g`,{transform:`translate(${e}) scale(${t})`,children:[K(`circle`,{r:`21`,fill:`#1b6c50`,stroke:`#5a381f`,"stroke-width":`3.5`}),K(`rect`,{x:`-11`,y:`-7`,width:`10`,height:`14`,rx:`1.5`,fill:`#c8354c`,stroke:`#fffaf0`}),K(`rect`,{x:`1`,y:`-7`,width:`10`,height:`14`,rx:`1.5`,fill:`#fffaf0`})]})}function pd({x:e=60,y:t=60,size:n=1}){return K(C,{children:[K(fd,{at:[e,t],size:n}),K(dd,{at:[e,t-35*n],colour:cd,size:n}),K(dd,{at:[e,t+34*n],colour:sd,size:n})]})}function md({players:e}){let t=Array.from({length:e},(t,n)=>{let r=2*Math.PI*n/e;return[60+39*Math.sin(r),60-39*Math.cos(r)]});return K(C,{children:[K(`path`,{d:t.flatMap((e,n)=>t.slice(n+1).map(t=>`M${e}L${t}`)).join(``),stroke:`#b3954e`,"stroke-width":`2`}),K(fd,{at:[60,60],size:.7}),t.map((t,n)=>K(dd,{at:t,colour:`hsl(${350+360*n/e} 62% 36%)`},n))]})}function hd(e,t){if(e===`round_robin`)return K(md,{players:t});if(e===`partnership`){let e=1.75/(t/2);return ud(t/2,50*e).map(t=>K(pd,{x:t,size:e},t))}return e===`cutthroat`?K(C,{children:[K(pd,{x:50}),K(dd,{at:[95,64],colour:ld}),K(`path`,{d:`M93 46Q88 28 70 25m6-5-6 5 5 6`,fill:`none`,stroke:ld,"stroke-width":`2.5`})]}):e===`chouette`?K(C,{children:[Array.from({length:t-2},(e,t)=>{let n=(t%2?-1:1)*.58*(1+Math.floor(t/2));return[60+41*Math.sin(n),64-41*Math.cos(n)]}).map((e,t)=>K(dd,{at:e,colour:cd,size:.8},t)),K(pd,{})]}):K(pd,{size:1.08})}function gd({format:e,players:t}){return K(`svg`,{class:`portrait`,viewBox:`0 0 120 120`,"aria-hidden":`true`,children:[K(`circle`,{cx:`60`,cy:`60`,r:`61`,fill:`#f5e7c3`}),hd(e,t)]})}var _d=[0,500],ef={range:[0,10],needs:e=>e.box_bonus!==0,idle:0},tf=[{title:B(`house-rule-play`),note:B(`house-rule-play-note`),rules:[{name:`knock_limit`,label:B(`house-rule-knock-limit`),range:[0,10]},{name:`oklahoma`,label:B(`house-rule-oklahoma`)},{name:`oklahoma_ace_limit`,label:B(`house-rule-ace-limit`),needs:e=>e.oklahoma,idle:0},{name:`eleven_card_deal`,label:B(`house-rule-eleven-cards`)},{name:`fiftieth_card`,label:B(`house-rule-fiftieth-card`)},{name:`open_pile`,label:B(`house-rule-open-pile`)},{name:`next_dealer`,label:B(`house-rule-dealer`),choices:{alternate:B(`house-rule-dealer-alternate`),winner:B(`house-rule-dealer-winner`),loser:B(`house-rule-dealer-loser`)}}]},{title:B(`house-rule-round`),note:B(`house-rule-round-note`),rules:[{name:`gin_bonus`,label:B(`house-rule-gin-bonus`),range:_d},{name:`undercut_bonus`,label:B(`house-rule-undercut-bonus`),range:_d},{name:`tie_undercuts`,label:B(`house-rule-equal-undercuts`)},{name:`big_gin`,label:B(`house-rule-big-gin`)},{name:`big_gin_bonus`,label:B(`house-rule-big-gin-bonus`),range:_d,needs:e=>e.big_gin},{name:`spade_doubles`,label:B(`house-rule-spade-doubles`),needs:e=>e.oklahoma||!e.eleven_card_deal,idle:!1}]},{title:B(`house-rule-end`),note:B(`house-rule-end-note`),rules:[{name:`target`,label:B(`house-rule-target`),range:[1,1e3]},{name:`game_bonus`,label:B(`house-rule-game-bonus`),range:_d},{name:`box_bonus`,label:B(`house-rule-box`),range:_d},{name:`gin_boxes`,label:B(`house-rule-gin-boxes`),...ef},{name:`undercut_boxes`,label:B(`house-rule-undercut-boxes`),...ef},{name:`shutout_doubles`,label:B(`house-rule-shutout`)},{name:`shutout_scope`,label:B(`house-rule-shutout-scope`),choices:{bonus:B(`house-rule-shutout-bonus`),points:B(`house-rule-shutout-points`),points_and_bonus:B(`house-rule-shutout-both`)},needs:e=>e.shutout_doubles,idle:`bonus`},{name:`hollywood`,label:B(`house-rule-hollywood`),needs:e=>!e.single_round,idle:!1},{name:`hollywood_plays_out`,label:B(`house-rule-plays-out`),needs:e=>e.hollywood,idle:!1}]}],nf=tf.flatMap(e=>e.rules),rf=({needs:e},t)=>!e||!!e(t);function af(e){let t={...e};for(let e of nf)e.idle!==void 0&&!rf(e,t)&&(t[e.name]=e.idle);return t}var of=([e,t],n)=>Number.isInteger(n)&&e<=Number(n)&&Number(n)<=t;function sf(e,t){let n=Object.entries(e??{}).filter(e=>function(e,t,n){let{range:r,choices:i}=nf.find(t=>t.name===e)??{};return i?Object.keys(i).includes(t):typeof n[e]==`number`?of(r??[0,1],t):e in n&&typeof t==`boolean`}(...e,t)),r=Object.entries(af({...t,...Object.fromEntries(n)}));return Object.fromEntries(r.filter(([e,n])=>n!==t[e]))}var cf=()=>rc(`tables.offer`,{});function lf(e,t,n,r){let i={...e.presets[t]};return n===`partnership`&&(i.target=Math.max(Number(i.target),e.partnershipTargets[r]??0)),i}function uf(e,t,n=`duel`,r=2){let i=t.preset in e.presets?t.preset:`standard`,a=lf(e,i,n,r),o=sf(t.changes,a);return{choice:{preset:i,changes:o},usual:a,rules:{preset:i,...o}}}var df=40,ff={preset:`standard`,changes:{}},pf=e=>({opponents:[e],rules:{target:40}}),mf=()=>il(`new-game`,ff);function hf(){let e=cf().data?.ladder??[];return{ladder:e,opponent:t=>e.find(e=>e.bot===t)}}var gf=2e4;function _f(e){let t=e=>String(e).padStart(2,`0`);return`${e.getFullYear()}-${t(e.getMonth()+1)}-${t(e.getDate())}`}var ep=()=>_f(new Date),tp=e=>new Date(`${e}T12:00`),np=(e,t)=>_a(tp(e),{weekday:t,month:`long`,day:`numeric`});function rp(e,t=new Date){let n=new Date(e*1e3),r=_a(n,{timeStyle:`short`}),i=new Date(t.getFullYear(),t.getMonth(),t.getDate()-1);return({[_f(t)]:W(`common-today-at`,{time:r}),[_f(i)]:W(`common-yesterday-at`,{time:r})}[_f(n)]??_a(n,{dateStyle:`medium`,timeStyle:`short`})).replaceAll(` `,`\xA0`)}function ip(){let[e,t]=I(ep),n=()=>t(ep());return sc(document,`visibilitychange`,n),L(()=>{let e=setInterval(n,gf);return()=>clearInterval(e)},[]),e}function ap({text:e}){return e?K(`p`,{class:`error`,role:`alert`,children:e}):null}var op=3;function sp(e){let[t=``,...n]=e.split(/\s+/),r=e=>e.map(e=>`${[...e][0]}.`).join(``),i=[...e],a=i.map((e,t)=>i.slice(0,t).join(``).trim()).slice(op),o=i.map((e,t)=>i.slice(-1-t).join(``));return[e,`${t} ${r(n)}`,t,r([t,...n.slice(-1)]),r([t]),...a.map(e=>`${e}.`),...o.map(e=>`${a[0]??``}…${e}`)]}function cp(e,t,n=[]){if(e.length<=t)return e;let r=n.flatMap(sp).map(e=>e.toLowerCase());return sp(e).find(e=>e.length<=t&&!r.includes(e.toLowerCase()))??e}function lp(e){let t=e.map(e=>e.toLowerCase().match(/[\p{L}\p{N}]/gu)??[...e]),n=[];return t.forEach(([r=``,...i],a)=>{let o=t.filter((e,t)=>t!==a&&e[0]===r),s=e[a]?.match(/\s([\p{L}\p{N}])\S*$/u)?.slice(1)??[],c=i.filter((e,t)=>o.some(n=>n[t+1]!==e)),l=r&&o.length?[...s,...c,...i,...`123456789`]:[``];n.push(l.map(e=>r.toUpperCase()+e).find(e=>!n.some(t=>t.toLowerCase()===e.toLowerCase()))??``)}),n}var up=e=>e.trim().replace(/\s+/g,` `).toLocaleLowerCase(),dp=6,fp={simple:`casual`,veteran:`club`};function pp({bot:e,name:t=``,monogram:n=lp([t])[0]}){if(e)return K(`img`,{class:`portrait`,src:`/static/faces/${fp[e]??e}.svg`,alt:``});let r=[...t].reduce((e,t)=>e+(t.codePointAt(0)??0),0)%dp;return K(`span`,{class:t?`portrait person`:`portrait vacant`,style:{"--hue":15+360/dp*r},"data-initial":n,"aria-hidden":`true`})}var mp={home:`M4 11l8-7 8 7M6 10v10h12V10M10 20v-5h4v5`,close:`M6 6l12 12M18 6L6 18`,back:`M15 5l-7 7 7 7`,next:`M9 5l7 7-7 7`,arrow:`M4 12h15M13 6l6 6-6 6`,pile:`M9 7h10v14H9zM5 17V3h10`,skip:`M6 5l7 7-7 7M18 5v14`,restart:`M5 5v5h5M5.5 10A7.5 7.5 0 1 1 5 14`,undo:`M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3`,menu:`M4 7h16M4 12h16M4 17h16`,sort:`M8 4v16M4 16l4 4 4-4M16 20V4M12 8l4-4 4 4`,check:`M5 13l5 5L20 7`,grid:`M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z`,list:`M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1`,eye:`M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z`,chat:`M4 5h16v11h-9l-5 4v-4H4z`,hint:`M9 18h6M10 21h4M12 3a6 6 0 0 0-4 10.5c.7.7 1 1.5 1 2.5h6c0-1 .3-1.8 1-2.5A6 6 0 0 0 12 3z`,pencil:`M4 20l1-4L16 5l3 3L8 19zM14 7l3 3`,star:`M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3L12 17l-5.6 3.2 1.2-6.3L3 9.6l6.3-.8z`};function q({name:e}){return K(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:K(`path`,{d:mp[e]})})}function hp({icon:e,label:t,...n}){return K(`button`,{type:`button`,class:`icon-button`,"aria-label":t,title:t,...n,children:K(q,{name:e})})}function J({picture:e,title:t,note:n,foot:r,call:i,done:a=!1,href:o,onClick:s}){return K(o?`a`:`button`,{class:i?`abreast mat leading`:`abreast mat`,href:o,onClick:s,children:[K(`span`,{class:`mat-picture`,"aria-hidden":`true`,children:e}),K(`span`,{class:`mat-words`,children:[a&&K(`span`,{class:`disc mat-done`,children:[K(q,{name:`check`}),K(`span`,{class:`unseen`,children:[W(`common-ticked`),` `]})]}),K(`b`,{children:t}),` `,n&&K(`span`,{children:n}),` `,r&&K(`small`,{class:`abreast`,children:r}),` `,i&&K(`span`,{class:`button primary`,children:i})]})]})}function gp({title:e,beside:t,children:n}){let r=st();return K(`section`,{class:`stack tight shelf`,"aria-labelledby":r,children:[K(`div`,{class:`row apart shelf-title`,children:[K(`h2`,{id:r,children:e}),t]}),n]})}function _p({done:e,of:t}){return K(`span`,{class:`mat-meter`,style:{"--share":e/t}})}function Y({label:e,look:t,href:n,...r}){let i=n?`a`:`button`,a=n?{href:n}:{type:`button`};return K(i,{class:t?`button ${t}`:`button`,...a,...r,children:e})}var em=`ginrummy`,tm={"/lessons":B(`frame-learn`),"/play":B(`frame-play`),"/puzzles":B(`frame-puzzles`),"/history":B(`frame-progress`)};function nm({title:e,lead:t,hero:n,beside:r,felt:i=!1,children:a}){td(e);let o=du().path.replace(`/friends`,`/play`);return K(`div`,{class:i?`page on-felt on-dark`:`page`,children:[K(`header`,{class:`abreast apart site-bar on-dark`,children:[K(`a`,{class:`brand`,href:`/`,"aria-label":W(`frame-home`),children:K(`span`,{translate:!1,children:em})}),K(`nav`,{"aria-label":W(`frame-site`),children:Object.entries(tm).map(([e,t])=>K(`a`,{href:e,"aria-current":o===e&&`page`,children:W(t)},e))})]}),K(`main`,{children:[K(`div`,{class:`banner on-dark`,children:K(`div`,{class:`row column`,children:[n??K(`div`,{children:[K(`h1`,{children:e}),t&&K(`p`,{class:`lead`,children:t})]}),r]})}),K(`div`,{class:`column stack page-body`,children:a})]}),K(`footer`,{class:`site-footer`,children:[K(`nav`,{"aria-label":W(`frame-more`),children:[K(`a`,{href:`/rules`,children:W(`frame-rules`)}),K(`a`,{href:`/score`,children:W(`frame-score-pad`)}),K(`a`,{href:`/analyse`,children:W(`frame-analyser`)}),K(`a`,{href:`/device`,children:W(`frame-backup`)}),K(`a`,{href:`/static/credits.txt`,children:W(`frame-credits`)})]}),W(`frame-free`)]})]})}function rm({title:e,children:t}){return K(`section`,{class:`panel stack`,children:[K(`h2`,{children:e}),t]})}function im({title:e,message:t,canRetry:n}){return K(nm,{title:e,children:K(`div`,{class:`panel stack`,children:[K(`p`,{children:t}),K(`p`,{class:`row fill`,children:[n&&K(Y,{label:W(`common-try-again`),onClick:()=>location.reload()}),K(Y,{label:W(`frame-go-home`),look:`primary`,href:`/`})]})]})})}var am=`Guest`,om=e=>e===am?W(`common-guest`):e,sm={standard:{name:B(`variant-rules-standard`),label:B(`variant-standard`),note:B(`variant-standard-note`)},modern:{name:B(`variant-rules-modern`),label:B(`variant-modern`),note:B(`variant-modern-note`)},classic:{name:B(`variant-rules-classic`),label:B(`variant-classic`),note:B(`variant-classic-note`)},oklahoma:{name:B(`variant-rules-oklahoma`),label:B(`variant-oklahoma`),note:B(`variant-oklahoma-note`)},straight:{name:B(`variant-rules-straight`),label:B(`variant-straight`),note:B(`variant-straight-note`)},hollywood:{name:B(`variant-rules-hollywood`),label:B(`variant-hollywood`),note:B(`variant-hollywood-note`)}},cm={duel:{label:B(`variant-duel`),note:B(`variant-duel-note`)},cutthroat:{label:B(`variant-cutthroat`),note:B(`variant-cutthroat-note`)},chouette:{label:B(`variant-chouette`),note:B(`variant-chouette-note`)},partnership:{label:B(`variant-partnership`),note:B(`variant-partnership-note`)},round_robin:{label:B(`variant-round-robin`),note:B(`variant-round-robin-note`)}},lm=6e3;function um(e,t){let[n,r]=I();return L(()=>{r(void 0);let n=setTimeout(()=>r({key:e}),t);return()=>clearTimeout(n)},[e,t]),n!==void 0&&n.key===e}function dm(){let[e,t]=I({words:null});return[um(e,lm)?null:e.words,e=>t({words:e})]}var fm=3;function pm(e){let[t,n]=I(!1),r=K(Y,{label:t?W(`common-show-fewer`):W(`common-show-all`,{count:e.length}),look:`outline`,onClick:()=>n(!t)});return{shown:t?e:e.slice(0,fm),more:e.length>fm&&r}}function mm({scores:e,round:t,format:n}){if(!e)return W(`home-waiting`);let[r,i]=e;return W(n===`round_robin`?`home-game-standing`:`home-round-standing`,{standing:r===i?r?`tied`:`start`:r>i?`ahead`:`behind`,number:t,mine:r,theirs:i})}function hm(e){let{format:t,rules:n}=e,r=e.others.map(om),i=t!==`duel`&&cm[t],a=[i&&W(i.label),W(n),rp(e.updatedAt)];return e.hasOtherCopy&&a.push(W(`home-other-copy`)),{title:e.scores?W(`home-game-with`,{names:r}):W(`home-table`,{code:cu(e.id)}),note:a.filter(Boolean).join(` · `),foot:mm(e)}}function gm({table:{format:e,others:t,bots:n,scores:r}}){return e===`duel`?K(pp,{bot:n[0],name:om(t[0]??``)}):K(gd,{format:e,players:r?t.length+1:4})}function _m({butForDay:e}){let{data:t,error:n}=rc(`tables.unfinished`,{}),r=(t??[]).filter(t=>t.day!==e),{shown:i,more:a}=pm(r);if(um(`asking`,400)&&!t&&!n&&sl().length)return K(`p`,{class:`mat-plain`,role:`status`,children:W(`home-looking`)});if(!r.length)return null;let o=e=>r.some(t=>t!==e&&s(t)===s(e)),s=e=>Object.values(hm(e)).join();return K(gp,{title:W(`home-continue`),beside:a,children:K(`div`,{class:`mats waiting-games`,children:i.map(e=>{let t=hm(e);return o(e)&&(t.note+=` · ${cu(e.id)}`),K(J,{picture:K(gm,{table:e}),href:`/t/${e.id}`,...t},e.id)})})})}function eh({day:e}){let t=tp(e);return K(`span`,{class:`day-card`,"aria-hidden":`true`,children:K(`span`,{children:[K(`small`,{children:_a(t,{month:`short`})}),U(t.getDate())]})})}function th(){let[e,t]=il(`puzzles`,{});return[e,e=>t({[e]:!0})]}var nh=`A23456789TJQK`,rh=[`S`,`H`,`C`,`D`],ih={C:`♣`,D:`♦`,H:`♥`,S:`♠`},ah=e=>e.charAt(1),X=e=>nh.indexOf(e.charAt(0)),oh=e=>Math.min(X(e)+1,10),sh=e=>e.charAt(0).replace(`T`,`10`),ch=e=>sh(e)+ih[ah(e)],lh=e=>W(`common-spoken-card`,{card:e});function uh(e){return new Set(e.map(X)).size===1?`set`:`run`}var dh={H:`M50 96C40 76 4 58 4 30 4 15 15 5 28 5c10 0 19 7 22 18C53 12 62 5 72 5c13 0 24 10 24 25 0 28-36 46-46 66Z`,D:`M50 1Q67 28 90 50 67 72 50 99 33 72 10 50 33 28 50 1Z`,S:`M50 2C60 22 95 38 95 61c0 12-9 20-20 20-9 0-17-5-21-13 1 13 5 22 13 29H33c8-7 12-16 13-29-4 8-12 13-21 13C14 81 5 73 5 61 5 38 40 22 50 2Z`,C:`M50 3a21 21 0 0 1 14 37A21.5 21.5 0 1 1 54 66c1 14 5 24 13 31H33c8-7 12-17 13-31a21.5 21.5 0 1 1-10-26A21 21 0 0 1 50 3Z`},fh=[[[],[-33,33]],[[],[-33,0,33]],[[-33,33],[]],[[-33,33],[0]],[[-33,0,33],[]],[[-33,0,33],[-16.5]],[[-33,0,33],[-16.5,16.5]],[[-36,-12,12,36],[0]],[[-36,-12,12,36],[-24,24]]],ph=[`JS`,`QH`,`KC`,`KD`,`KH`,`KS`];function mh({suit:e,x:t=0,y:n=0,size:r}){let i=(n>0?-r:r)/100;return K(`path`,{d:dh[e],transform:`translate(${t} ${n}) scale(${i}) translate(-50 -50)`})}function hh({card:e}){let t=ah(e);if(X(e)===0)return K(mh,{suit:t,size:52});let n=fh[X(e)-1];if(n){let r=X(e)<6?24:21,i=(e,n)=>n.map(n=>K(mh,{suit:t,x:e,y:n,size:r},`${e} ${n}`));return K(C,{children:[...i(-18,n[0]),...i(0,n[1]),...i(18,n[0])]})}let r=ph.includes(e)?-21:21,i={x:-30,y:-47.5,width:60,height:95};return K(C,{children:[K(`image`,{href:`/static/courts/${e}.webp`,...i}),K(`rect`,{class:`frame`,rx:`1.5`,...i}),K(mh,{suit:t,x:r,y:-38,size:14}),K(mh,{suit:t,x:-r,y:38,size:14})]})}function gh({card:e,deck:t}){let[n]=ad(),r=(t??n.deck)===`classic`,i=ah(e),a=sh(e);return K(`svg`,{class:`face suit-${i} ${r?`classic`:`large-print`}`,viewBox:`0 0 100 140`,preserveAspectRatio:`xMinYMin slice`,"aria-hidden":`true`,children:[K(`g`,{class:`index`,children:[a===`10`?K(`text`,{x:`-2`,textLength:r?33:54,lengthAdjust:`spacingAndGlyphs`,children:`10`}):K(`text`,{x:r?14:25,"text-anchor":`middle`,children:a}),r&&K(mh,{suit:i,x:43,y:-12,size:18})]}),K(`g`,{class:`art`,children:r?K(hh,{card:e}):K(mh,{suit:i,size:62})}),r&&K(`g`,{class:`far-index`,transform:`rotate(180 45.2 60.5)`,children:[K(`text`,{"text-anchor":`middle`,textLength:a===`10`?14:void 0,lengthAdjust:`spacingAndGlyphs`,children:a}),K(`path`,{d:dh[i],transform:`translate(-6.5 3) scale(.11)`})]})]})}function _h({cards:e,deck:t=`large`}){let n=(e.length-1)/2;return K(`span`,{class:`fan small-hand`,style:{"--cards":e.length},"aria-hidden":`true`,children:e.map((e,r)=>K(`span`,{class:`card`,"data-shows":e,style:{"--turn":n&&r/n-1},children:K(gh,{card:e,deck:t})},e))})}var eg=e=>!!e?.streak&&W(`home-streak`,{days:e.streak});function tg({day:e,daily:t}){let n=hf().opponent(t?.opponent)?.name,r=n?W(`home-deal-note`,{name:n}):W(`home-deal-unknown`);return K(J,{picture:K(eh,{day:e}),title:W(`home-deal`),note:t?.inPlay?W(`home-deal-in-play`):r,foot:eg(t),href:`/daily`})}function ng({today:{ownPuzzles:e,puzzle:t,puzzleHand:n}}){let[r]=th();return e?K(J,{picture:K(`span`,{class:`disc mat-count`,children:U(e)}),title:W(`home-own-puzzles`),note:W(`home-own-puzzles-note`,{count:e}),href:`/drill`}):K(J,{picture:K(_h,{cards:n.slice(-4)}),title:W(`home-puzzle`),note:W(r[t]?`home-puzzle-solved`:`home-puzzle-note`),done:r[t],href:`/puzzles/${t}`})}function rg({day:e,today:t}){let n=t?.daily.score;return K(`div`,{class:`today`,children:[n?K(ng,{today:t}):K(tg,{day:e,daily:t?.daily}),n&&K(`a`,{class:`deal-played`,href:`/daily`,children:n.resigned?W(`home-deal-resigned`):W(`home-deal-scored`,{points:n.points})})]})}var ig=[`7S`,`7D`,`7C`,`JH`,`QH`,`KH`];function ag({day:e}){let{progress:t}=hl(ll),[{knowsRules:n},r]=il(`today`,{knowsRules:!1}),i=z(null),a=!t.finished&&!n;return K(`div`,{class:a?`stack hero`:`stack hero brief`,children:[K(`div`,{class:`stack`,children:[K(`h1`,{ref:i,tabIndex:-1,children:W(a?`home-welcome`:`common-game-name`)}),K(`p`,{class:`lead`,children:a?W(`home-welcome-lead`):np(e,`long`)}),a&&K(`div`,{class:`row`,children:[K(Y,{label:W(t.step>0?`home-keep-learning`:`home-learn`),look:`large primary`,href:`/learn`}),K(Y,{label:W(`home-know-rules`),look:`large outline`,onClick:function(){r({knowsRules:!0}),i.current?.focus()}})]})]}),K(`div`,{class:`showpiece`,children:K(_h,{cards:ig,deck:`classic`})})]})}function og(){let[e,t]=I({}),n=z(!1);return{...e,attempt:async function(e){if(!n.current){n.current=!0,t({isBusy:!0});try{await e(),t({})}catch(e){t({error:oc(e)})}n.current=!1}}}}function sg(e){let{attempt:t,isBusy:n,error:r}=og();return{open:n=>t(()=>hu(nc(e,n))),busy:!!n,error:r}}function cg({title:e,note:t,mark:n,done:r=!1,href:i,onClick:a}){return K(i?`a`:`button`,{class:`abreast link-row`,href:i,onClick:a,children:[(n!==void 0||r)&&K(`span`,{class:r?`disc mark done`:`disc mark`,children:[r?K(q,{name:`check`}):n,r&&K(`span`,{class:`unseen`,children:[W(`common-ticked`),` `]})]}),K(`span`,{class:`words`,children:[e,K(`small`,{children:t})]}),K(q,{name:`next`})]})}function lg(e){let t=t=>({id:`glossary-${e}${t}`,facts:{}});return{term:e,name:W(t(``)),meaning:t(`-means`)}}var ug=()=>ls(`glossary-`).filter(e=>!e.endsWith(`-means`)).map(e=>lg(e.replace(`glossary-`,``))).sort((e,t)=>e.name.localeCompare(t.name,ca)),dg=new EventTarget;function fg(e){dg.dispatchEvent(new CustomEvent(`explain`,{detail:e}))}var pg=/^[2-9AJQKT][CDHS]$/,mg=/^[.,:;!?)”]*/;function hg({card:e}){return K(`span`,{class:`card-name suit-${ah(e)}`,role:`img`,"aria-label":lh(e),children:[sh(e),K(`svg`,{viewBox:`0 0 100 100`,"aria-hidden":`true`,children:K(`path`,{d:dh[ah(e)]})})]})}function gg({term:e,children:t}){return K(`button`,{type:`button`,class:`term`,onClick:()=>fg(e),children:t})}function _g([...e],t,n){return e.map((r,i)=>{if(typeof r==`string`)return r||null;let{tag:a}=r;if(pg.test(a))return K(hg,{card:a},i);let o=_g(r.inside,t,n);if(a===`b`)return K(`strong`,{children:o},i);if(a===`a`)return K(`a`,{href:t.href,children:o},i);if(t.plain||n.has(a))return o;n.add(a);let s=String(e[i+1]);return e[i+1]=s.replace(mg,``),K(`span`,{class:`unbroken`,children:[K(gg,{term:a,children:o}),s.match(mg)?.[0]]},i)})}function Z(e){let{as:t}=e,n=_g(fo(gs(`id`in e?B(e.id,e.facts):e.said)),e,new Set);return t?K(t,{class:e.class,children:n}):n}var e_=(e,t)=>t%2?e.slice(0,4):e.slice(-4),t_=({id:e})=>e===`basics`?`/learn`:`/lessons/${e}`,n_=({id:e})=>pl(e).finished,r_=e=>pl(e.id).step>0&&!n_(e);function i_(e){let{step:t}=pl(e.id);return r_(e)?t>=e.steps?W(`learn-some-skipped`):W(`learn-step`,{step:t+1,steps:e.steps}):W(`learn-minutes`,{minutes:e.minutes})}function a_({lesson:e,number:t}){return K(cg,{title:W(e.title),note:`${W(e.summary)} · ${i_(e)}`,mark:U(t),done:n_(e),href:t_(e)})}function o_(){let{data:e=[],error:t}=ul(),[{deck:n}]=ad(),[r,...i]=e,a=i.some(n_)?i:e,o=a.find(r_)??a.find(e=>!n_(e)),s=e=>e?W(`learn-lesson-number`,{number:e}):W(`learn-tutorial`),c=t=>({title:W(t.title),note:W(t.summary),foot:`${s(e.indexOf(t))} · ${i_(t)}`,href:t_(t)}),l=t=>K(J,{picture:K(_h,{cards:e_(t.cards,e.indexOf(t))}),done:n_(t),...c(t)},t.id);return K(nm,{title:W(`learn-title`),lead:W(`learn-lead`),felt:!0,children:[K(ap,{text:t}),o&&K(J,{picture:K(_h,{cards:o.cards,deck:n}),call:W(r_(o)?`learn-keep-learning`:o===r?`learn-start-here`:`learn-start-lesson`),...c(o)}),r&&K(C,{children:[K(gp,{title:W(`learn-strategy`),beside:W(`learn-finished-count`,{finished:i.filter(n_).length,lessons:i.length}),children:K(`div`,{class:`mats roomy`,children:i.map(l)})}),K(gp,{title:W(`learn-the-rules`),children:K(`div`,{class:`mats roomy`,children:[o!==r&&l(r),K(J,{picture:K(_h,{cards:[`9S`,`9H`,`9C`,`9D`]}),title:W(`learn-one-page`),note:W(`learn-one-page-note`),href:`/rules`})]})})]})]})}function s_(){let{open:e,busy:t,error:n}=sg(`tables.open`);return K(C,{children:[K(`div`,{class:`recap-action`,children:[K(ap,{text:n}),K(Y,{label:W(`learn-first-game`),look:`primary large`,disabled:t,onClick:()=>e(pf(`beginner`))})]}),K(`p`,{class:`quiet recap-note`,children:W(`learn-first-game-note`,{target:df})})]})}function c_({table:e}){return K(C,{children:[K(`div`,{class:`recap-action`,children:K(Y,{label:W(`learn-back-to-table`),look:`primary large`,href:e})}),K(`p`,{class:`quiet recap-note`,children:W(`learn-back-to-table-note`)})]})}function l_({lesson:e}){let t=ul().data??[],n=t.findIndex(t=>t.id===e)+1,r=t[n];return K(C,{children:[K(`h2`,{children:W(`learn-keep-learning`)}),r&&K(a_,{lesson:r,number:n}),K(cg,{title:W(`learn-all-lessons`),href:`/lessons`}),e===`basics`?K(cg,{title:W(`learn-read-rules`),href:`/rules`}):K(cg,{title:W(`learn-try-it`),href:`/play`})]})}function u_({lesson:e,outline:t,skipped:n,table:r,onStep:i,onStartAgain:a}){let o=e===ll,[s=-1]=n,c=t.steps[s],l=o?[]:[B(`learn-lesson-finished`)],u=c?[B(`learn-skipped`,{steps:n.length})]:l;return K(nm,{title:W(o&&!c?`learn-can-play`:t.title),lead:W([...u,B(o?`learn-whole-game`:`learn-to-remember`)]),children:[c&&K(Y,{label:W(`learn-play-step`,{step:s+1,title:c}),look:r?``:`large`,onClick:()=>i(s)}),K(`ol`,{class:`panel recap`,children:t.recap.map((e,t)=>K(`li`,{children:[K(`span`,{class:`disc step-number`,"aria-hidden":`true`,children:U(t+1)}),K(Z,{as:`span`,said:e})]},e.id))}),r?K(c_,{table:r}):o&&K(s_,{}),K(`section`,{class:`panel`,children:[!r&&K(l_,{lesson:e}),K(cg,{title:W(`learn-start-again`),onClick:a})]})]})}var d_=1.4,f_=44,p_=508;function m_({width:e,height:t},n){let r=Math.min(Math.max(t*.09,e*.03,23),44),i=Math.min((t-r-4)/d_,e/8*n),a=Math.min((t/2-r)/d_,e/4.4*n),o=e>=p_&&i>=a?1:2;return{rows:o,cardWidth:Math.max(Math.floor(o===1?i:a),f_),trim:r,most:Math.min(Math.max(Math.floor(e/f_),7),8)}}function h_(e,t,n){return e.flatMap((e,r)=>{let i=e.reduce((e,t)=>e+t.cards.length,0),[a,o]=[i-e.length,e.length-1],s=Math.max(t-i*f_,0),c=Math.min(n*.15,s/Math.max(o,1)),l=t-c*o,u=Math.max(n*.74,f_),d=Math.min(Math.max(n*.66,f_),l/i),f=(l-e.length*n)/Math.max(a,1),p=Math.min(Math.max(f,d),u),m=Math.min((l-a*p)/e.length,n),h=(l-a*p-e.length*m)/2;return e.map(e=>{let t={...e,row:r,left:h,step:p,width:m};return h+=__(t)+c,t})})}function g_(e,t,n,r){let i=i=>{let[a,o]=[1,0];for(let s of e){let e=i*(1+(s-1)*t)+r.width;if(e>n.width)return!1;(o+=e)>n.width&&([a,o]=[a+1,e])}return a*(i*d_+r.height)<=n.height},a=150;for(;a>24&&!i(a);)a--;return a}var __=({cards:e,step:t,width:n})=>(e.length-1)*t+n;function e1(e,t,n){let r=t.find(({row:t,cards:r})=>t===e.row+1&&n&&r.includes(n));if(!r||!n)return`center`;let i=r.cards.indexOf(n),a=i<r.cards.length-1?r.step:r.width,o=r.left+i*r.step+a/2-(e.left+__(e)/2);return Math.abs(o)>Math.max(e.width*.7,52)?`center`:o>0?`start`:`end`}function t1(){let e=z(null),[t,n]=I({width:340,height:200});return R(()=>{let t=e.current;if(!t)return;let r=()=>n({width:t.clientWidth,height:t.clientHeight});r();let i=new ResizeObserver(r);return i.observe(t),()=>i.disconnect()},[]),[e,t]}var n1=.6,r1=22;function i1({sizes:e,trim:t,class:n=``,title:r,children:i}){let[a,o]=t1(),s={"--card-width":`${g_(e,n1,{...o,height:o.height-(r?r1:0)},t)}px`,"--card-step":n1};return K(`div`,{ref:a,class:`fitted-fans ${n}`,style:s,children:K(`div`,{children:[r&&K(`p`,{class:`fans-title`,children:K(`bdi`,{class:`name-plate`,children:r})}),i]})})}var a1=20,o1=`[data-repeats],label,input,textarea,select`,s1=new Set;function c1(e){let t=()=>document.documentElement.toggleAttribute(`data-settling`,s1.size>0);s1.add(e),t(),setTimeout(()=>{s1.delete(e),t()},450)}function l1(e){let{left:t,right:n,top:r,bottom:i}=e.getBoundingClientRect();return(e,a)=>e>=t&&e<=n&&a>=r&&a<=i}function u1(e){c1({covers:e.tagName===`DIALOG`?()=>!0:l1(e)})}addEventListener(`click`,function(e){let{clientX:t,clientY:n,target:r}=e;if(e.detail===0||!(r instanceof Element))return;if([...s1].some(({covers:e,except:i})=>e(t,n)&&!i?.contains(r))){e.preventDefault(),e.stopPropagation();return}let i=r.closest(`button, a`),a=i&&l1(i);c1({covers:(e,r)=>Math.hypot(e-t,r-n)<a1||!!a?.(e,r),except:r.closest(`label`)??r.closest(o1)})},{capture:!0});function d1({label:e,onClick:t}){let n=z(null);return R(()=>{n.current?.parentElement&&u1(n.current.parentElement),document.querySelector(`dialog[open]`)||n.current?.focus({preventScroll:!0})},[]),K(`button`,{type:`button`,class:`button primary large`,ref:n,onClick:t,children:[K(`span`,{children:e}),K(q,{name:`next`})]})}var f1=8;function p1(){let e=z(null);return L(()=>{let t=e.current;if(!t)return;let n=()=>{let e=t.scrollHeight-t.scrollTop-t.clientHeight;t.toggleAttribute(`data-more`,e>f1)},r=new ResizeObserver(n),i=()=>{r.disconnect();for(let e of[t,...t.children])r.observe(e)},a=new MutationObserver(i);return a.observe(t,{childList:!0}),t.addEventListener(`scroll`,n),i(),()=>{r.disconnect(),a.disconnect()}},[]),e}function m1({saying:e,children:t}){let n=p1();return L(()=>void n.current?.scrollTo(0,0),[e]),K(`div`,{ref:n,class:`side paper`,children:t})}function h1({title:e,bar:t,panel:n,saying:r,children:i}){let[{cardSize:a}]=ad();return td(e),L(()=>void scrollTo(0,0),[r]),K(`div`,{class:`screen on-dark ${n?`teaching`:``}`,style:{"--card-scale":rd[a]},children:[K(`header`,{class:`abreast screen-bar`,children:[K(`a`,{class:`icon-button`,href:`/`,"aria-label":W(`common-home`),title:W(`common-home`),children:K(q,{name:`home`})}),K(`h1`,{class:`unseen`,children:e}),t]}),K(`main`,{children:[n&&K(m1,{saying:r,children:n}),i]})]})}var g1=/[^\p{Script=Latin}\p{Script=Common}]/u;function _1({key:e,code:t}){return(g1.test(e)?t.replace(/^Key/,``):e).toLowerCase()}function e0({controls:e,lit:t}){return sc(window,`keydown`,t=>{t.ctrlKey||t.metaKey||t.altKey||t.repeat||document.querySelector(`dialog[open]`)||e.find(e=>e.shortcut===_1(t))?.press()}),K(C,{children:e.map((e,n)=>!e.hidden&&K(`button`,{type:`button`,class:[`button action-${e.id}`,e.primary?`primary`:``,t.includes(e.id)?`lit`:``].join(` `),"aria-disabled":!e.available,"aria-keyshortcuts":e.shortcut,onClick:e.press,children:K(Z,{said:e.label,plain:!0})},n===0?`first`:e.id))})}function t0({scene:e,selected:t,lit:n}){let r=t&&t!==e.barred?e.leaves[t]:void 0,i=t!==null&&r!==void 0,{deadwood:a}=e.hand;return K(`button`,{type:`button`,class:`count ${n?`lit`:``}`,"aria-live":`polite`,onClick:()=>fg(`deadwood`),children:[i&&K(`span`,{class:`unseen`,children:W(`table-deadwood-after`,{deadwood:a,after:r,card:t})}),K(`small`,{"aria-hidden":i,children:W(`table-deadwood`)}),` `,K(`span`,{class:`abreast`,"aria-hidden":i,children:[K(`b`,{children:U(a)}),i&&K(C,{children:[K(q,{name:`arrow`}),K(`b`,{class:r<=e.knockLimit?`within`:``,children:U(r)})]})]})]})}var n0=e=>[...e.melds.flat(),...e.loose],r0=e=>e.legal.length>0,i0=(e,t)=>e.legal.includes(t.replace(/ \[.*/,``)),a0=e=>e.drawsLeft<=4,o0=e=>e.drawsLeft===0&&!!e.barred;function s0(e,t){if(e.legal.includes(`biggin`))return`biggin`;let n=e.knocks.map(({card:e})=>e).filter(t=>e.leaves[t]===0),r=n.find(e=>e===t)??n[0];return r?`knock ${r}`:null}function c0(e,t,n){return{who:e===0&&!n?`you`:t?.[e]?`name`:`opponent`,name:t?.[e]??``}}var l0=(e,t)=>t[e]||W(`table-opponent`);function u0(e){let t=[];for(let n of e){let e=t.at(-1);e?.length===1&&e[0].side===n.side&&e[0].verb!==`pass`?e.push(n):t.push([n])}return t}function d0({verb:e,card:t},{who:n,name:r}){return e===`knock`?B(`table-knocked`,{who:n,name:r}):e===`biggin`?B(`table-went-big-gin`,{who:n,name:r}):t?B(e===`pass`?`table-passed`:e===`take`?`table-took`:e===`draw`?`table-drew`:`table-discarded`,{who:n,name:r,card:t}):B(`table-drew-unseen`,{who:n,name:r})}function f0(e,t,n=!1){return u0(e).map(([e,r])=>{let{who:i,name:a}=c0(e.side,t,n);if(!r)return d0(e,{who:i,name:a});let[{verb:o,card:s},c]=[e,r.verb===`discard`&&r.card];return c?s?B(o===`take`?`table-took-and-discarded`:`table-drew-and-discarded`,{who:i,name:a,card:s,discard:c}):B(`table-drew-unseen-and-discarded`,{who:i,name:a,discard:c}):[e,r].map(e=>d0(e,{who:i,name:a}))})}function p0(e,t){let n=u0(e.moves.slice(-4)).findLast(([e])=>e.side===t);if(!n)return[];let[{verb:r,card:i},a]=[n[0],n[1]?.verb===`discard`&&n[1].card];return a?i?B(r===`take`?`table-last-took-and-discarded`:`table-last-drew-and-discarded`,{card:i,discard:a}):B(`table-last-drew-unseen-and-discarded`,{discard:a}):r===`knock`||r===`biggin`?[]:i?B(r===`pass`?`table-last-passed`:r===`take`?`table-last-took`:r===`draw`?`table-last-drew`:`table-last-discarded`,{card:i}):B(`table-last-drew-unseen`)}function m0({kind:e,winner:t},n,r){let{who:i,name:a}=c0(t,n,r);return e===`knock`?B(`table-knocked-and-won`,{who:i,name:a}):e===`gin`?B(`table-went-gin`,{who:i,name:a}):e===`big_gin`?B(`table-went-big-gin`,{who:i,name:a}):r?B(`table-undercut-other`,{name:a,loser:n[+!t]}):t===0?B(`table-you-undercut`):B(`table-undercut-you`,{who:i,name:a})}var h0=e=>B(e.drawsLeft>0?`table-nobody-drew`:`table-stock-ran-out`);function g0(e,t){let{result:n,watching:r}=e;if(n?.kind===`draw`)return h0(e);if(n){let{who:e,name:i}=c0(n.winner,t,r);return[n.kind===`knock`?B(`table-knocked`,{who:e,name:i}):m0(n,t,r),B(`table-scores`,{who:e,name:i,points:n.points})]}let i=e.moves.at(-1);if(!i)return B(`table-dealt`);let a=c0(i.side,t,r);return a.who===`you`?[d0(i,a),B(`table-deadwood-is`,{deadwood:e.hand.deadwood})]:d0(i,a)}function _0(e){let t=s0(e,null);if(t)return B(t===`biggin`?`table-have-big-gin`:`table-have-gin`);let n=e.knocks[0];if(n&&o0(e))return B(`table-must-knock`);let r=e.drawsLeft===0?[B(`table-last-turn`)]:[];return n?[B(`table-can-knock`,{deadwood:e.leaves[n.card]??0}),...r]:[...e.pileCount===0&&!e.barred?[B(`table-dealt-eleven`)]:[],B(`table-choose-discard`),...r]}function ev(e,t){let{phase:n,drawsLeft:r}=e;if(n===`over`)return h0(e);if(!r0(e)){let{who:r,name:i}=c0(e.turn,t,!0);return B(n===`layoff`?`table-is-laying-off`:`table-is-playing`,{who:r,name:i})}let i=e.pile.at(-1)??``,a=e.legal.includes(`take`);if(n===`offer`)return B(r>0?`table-take-or-pass`:a?`table-last-chance`:`table-no-last-chance`,{top:i});if(n===`layoff`)return B(e.shown?.worthLaying.length?`table-choose-lay-off`:`table-nothing-to-lay-off`);if(n!==`draw`)return _0(e);if(!a)return B(`table-both-passed`);let o=a0(e)?[B(`table-draws-left`,{draws:r})]:[];return[B(`table-draw-or-take`,{top:i}),...o]}function tv(e,t){let n=t===`gin`;if(e.phase===`layoff`||e.phase===`over`)return B(`table-already-ended`);if(!n&&e.knockLimit===0)return B(`table-gin-only`);if(!r0(e))return B(n?`table-gin-on-your-turn`:`table-knock-on-your-turn`);if(!e.bestDiscard)return B(n?`table-draw-before-gin`:`table-draw-before-knock`);let r=e.leaves[e.bestDiscard]??0;return n?B(`table-too-much-for-gin`,{least:r}):B(`table-too-much-to-knock`,{least:r,limit:e.knockLimit})}function nv(e,t,n){let{act:r,refuse:i,confirmKnock:a}=n;if(o0(e)&&e.legal.includes(`knock ${t}`))return a(t);if(!e.shown)return n.discard(t);let o=e.shown.fits.filter(e=>e.card===t);o.length>1?i(B(`table-fits-two`,{card:t})):r(o[0]?.action??`layoff ${t}`)}function rv(e,t,n){let{act:r,refuse:i}=n,a=(t,n)=>({id:t,label:n,available:e.legal.includes(t),shortcut:t.charAt(0),press:()=>r(t)}),o=(r,a)=>({id:r,label:a,available:e.legal.some(e=>e.startsWith(`${r} ${t}`)),primary:e.knocks.length===0,press:()=>t?nv(e,t,n):i(B(`table-choose-first`))});if(e.shown&&r0(e)){let n={...a(`done`,B(`table-done`)),primary:!e.shown.worthLaying.length,shortcut:`f`};return[o(`layoff`,t?B(`table-lay-off-card`,{card:t}):B(`table-lay-off`)),n]}if(e.phase===`discard`&&r0(e))return[{...o(`discard`,t?B(`table-discard-card`,{card:t}):B(`table-discard`)),hidden:o0(e)}];let s=e.pile.at(-1),c=a(`take`,s&&e.legal.includes(`take`)?B(`table-take-card`,{card:s}):B(`table-take`));return[e.phase===`offer`?a(`pass`,B(`table-pass`)):a(`draw`,B(`table-draw`)),c]}function iv(e,t,n){let{act:r,refuse:i,confirmKnock:a}=n,o=rv(e,t,n);if(e.shown&&r0(e)){let t=e.shown.melds.some(e=>e.laid.length>0),r=t?n.undo:()=>i(B(`table-nothing-to-undo`));return[...o,{id:`undo`,label:B(`table-undo`),available:t,hidden:!t,shortcut:`u`,press:r}]}let s=s0(e,t),c=e.knocks[0],l=()=>{c?t&&!e.legal.includes(`knock ${t}`)?r(`knock ${t}`):a(t??c.card):i(tv(e,`knock`))};return[...o,{id:`knock`,label:B(`table-knock`),available:!!c,primary:!s,hidden:!e.bestDiscard||e.knockLimit===0,shortcut:`k`,press:l},{id:`gin`,label:B(s===`biggin`?`table-big-gin`:`table-gin`),available:!!s,hidden:!s,primary:!0,shortcut:`g`,press:()=>s?r(s):i(tv(e,`gin`))}]}function av({title:e,onClose:t,hero:n,staysOpen:r,children:i}){let a=p1(),o=st();return R(()=>{let e=a.current;return e?.showModal(),e&&u1(e),e?.querySelector(`[data-first]`)?.focus({preventScroll:!0}),()=>e?.close()},[]),K(`dialog`,{ref:a,class:`dialog paper`,"aria-labelledby":o,onCancel:t,onClick:e=>e.target===a.current&&!r&&t(),children:[n,K(`div`,{class:`stack`,children:[K(`div`,{class:`abreast apart dialog-title`,children:[K(`h2`,{id:o,children:e}),K(hp,{icon:`close`,label:W(`common-close`),onClick:t})]}),i]})]})}function ov({gin:e,card:t,onAction:n,onCancel:r}){let i=e===`biggin`;return K(av,{title:W(i?`table-big-gin-title`:`table-gin-title`),onClose:r,children:[K(Z,{as:`p`,id:i?`table-big-gin-or-discard`:`table-gin-or-discard`,facts:{card:t}}),K(`div`,{class:`row fill`,children:[K(Y,{label:W(`table-discard-anyway`),onClick:()=>n(`discard ${t}`)}),K(Y,{label:W(i?`table-go-big-gin`:`table-go-gin`),look:`primary`,"data-first":!0,onClick:()=>n(e)})]})]})}function sv(e,t){let n=n0(e),r=(e,t)=>rh.indexOf(ah(e))-rh.indexOf(ah(t)),i=(e,t)=>X(e)-X(t),a=e=>[{cards:e,label:null}];switch(t.by){case`suit`:return a(n.sort((e,t)=>r(e,t)||i(e,t)));case`rank`:return a(n.sort((e,t)=>i(e,t)||r(e,t)));case`own`:return a([...new Set([...t.own.filter(e=>n.includes(e)),...n])]);default:{let t=e.melds.map(e=>({cards:e,label:uh(e)}));return e.loose.length?[...t,{cards:e.loose,label:`deadwood`}]:t}}}function cv(e,t,n){let r=e.filter(e=>e!==t);return r.splice(Math.max(n,0),0,t),r}var lv=11,uv=6,dv=e=>e.flatMap(e=>e.cards),Q=e=>e.label===`set`||e.label===`run`,fv=e=>Array.from({length:e.length+1},(t,n)=>e.slice(n));function pv(e,t,n){let{cards:r=[],label:i=null}=e.find(e=>!Q(e))??{},a=e.filter(Q).flatMap(e=>{let{cards:n}=e;return(n.length>t?[n.slice(0,5),n.slice(5)]:[n]).map(t=>({...e,cards:t}))});return(i?[...fv(r),...function(e,t){return[[],...t.flatMap((e,n)=>t.slice(n).map(t=>[e,t]))].map(n=>t.filter(t=>e.includes(t)!==n.includes(t)))}(n,r)]:fv(r)).flatMap(e=>Array.from({length:2**a.length},(t,n)=>[0,1].map(t=>{let o=r.filter(n=>Number(e.includes(n))===t),s=a.filter((e,r)=>(n>>r&1)===t);return o.length?[...s,{cards:o,label:i}]:s})))}function mv(e){let[t=0,n=0]=e.map(e=>dv(e).length),[r=[],i=[]]=e.map(e=>dv(e.filter(e=>!Q(e)))),a=r.flatMap(e=>i.filter(t=>X(e)>X(t))).length,o=e.filter(e=>e.some(Q)&&!e.every(Q)).length,s=Math.max(t,n,uv)-uv,c=e[1]?.filter(Q).length??0;return s*8+o*3+c*4+a+Math.abs(t-n)}function hv(e,t,n){let r=dv(e),i=n.flatMap((e,t)=>e.flatMap(e=>e.cards.map(n=>[n,{row:t,group:e}]))),a=new Map(i);r.filter(e=>!a.has(e)).length>1&&a.clear();let o=(e,t,n)=>Q(t)&&Q(n)?t.cards.some(t=>t!==e&&n.cards.includes(t)):Q(t)===Q(n),[s,c]=r.length===lv?[t,300]:[t-1,1e4];function l(e){let t=mv(e);for(let[n,r]of e.entries()){t+=Math.max(dv(r).length-s,0)*c;for(let e of r)for(let r of e.cards){let i=a.get(r);i&&i.row!==n&&(t+=o(r,e,i.group)?1e3:4)}}return t}return pv(e,t,dv(n[1]??[])).map(e=>({rows:e,cost:l(e)})).reduce((e,t)=>t.cost<e.cost?t:e).rows}var gv=10,_v=150;function ey(e,t){let n=e.currentTarget,r=n.firstElementChild;if(e.button!==0)return;let i=new AbortController,{signal:a}=i,o=(t,n)=>addEventListener(t,t=>t.pointerId===e.pointerId&&n(t),{signal:a}),s=()=>`dragging`in n.dataset,c=()=>{delete n.dataset.dragging,r.style.transform=``};o(`pointermove`,({clientX:t,clientY:i})=>{let[a,o]=[t-e.clientX,i-e.clientY];Math.hypot(a,o)>gv&&(n.dataset.dragging=``),s()&&(r.style.transform=`translate(${a}px, ${o}px)`)}),o(`pointercancel`,()=>{i.abort(),c()}),o(`pointerup`,({clientX:n,clientY:r})=>{i.abort(),s()&&(function(){let e=new AbortController,t={capture:!0,signal:e.signal};addEventListener(`click`,e=>e.stopPropagation(),t),addEventListener(`pointerdown`,()=>e.abort(),t),addEventListener(`keydown`,()=>e.abort(),t),setTimeout(()=>e.abort(),_v)}(),t({x:n,y:r},Math.hypot(n-e.clientX,r-e.clientY)),queueMicrotask(c))})}function ty({x:e,y:t}){let n=[...document.querySelectorAll(`[data-drop]`)],r=r=>n.find(n=>{let{left:i,right:a,top:o,bottom:s}=n.getBoundingClientRect();return e>i-r&&e<a+r&&t>o-r&&t<s+r});return(r(0)??r(24))?.dataset.drop}var ny={ArrowLeft:-1,ArrowRight:1,Home:-11,End:11};function ry(e,t,n,r){let i=sv(e,t),a=z({by:t.by,rows:[]});return ot(()=>{let e=t.by!==a.current.by&&t.by!==`own`||a.current.rows.length===1?[]:a.current.rows,o=n===1?[i]:hv(i,r,e);return a.current={by:t.by,rows:o},o},[JSON.stringify(i),t.by,n,r])}function iy(e){let{hand:t,selected:n,lit:r,badges:i}=e,[{cardSize:a}]=ad(),[o,s]=t1(),{rows:c,cardWidth:l,trim:u,most:d}=m_(s,rd[a]),f=h_(ry(t,e.order,c,d),s.width,l),p=f.flatMap(e=>e.cards),m=()=>[...o.current?.querySelectorAll(`button`)??[]],[h,g]=I({card:``,index:0}),_=p.includes(h.card)?h.card:p[h.index]??p.at(-1),v=o.current?.contains(document.activeElement);R(()=>{v&&m()[p.indexOf(_??``)]?.focus({preventScroll:!0})});function y(t,n){let r=ny[t.key];if(!r)return;t.preventDefault();let i=Math.min(Math.max(p.indexOf(n)+r,0),p.length-1);t.shiftKey?e.onReorder(cv(p,n,i)):m()[i]?.focus()}function b(t,r,i){if(i<l*.45)return t!==n&&e.onTap(t);let a=ty(r);if(a)return e.onDrop(t,a);let o=m().map(e=>{let t=e.getBoundingClientRect();return Math.hypot(t.x+t.width*.4-r.x,t.y+t.height/2-r.y)}),s=Math.min(...o),c=o.indexOf(s);p[c]!==t&&s<l*2&&e.onReorder(cv(p,t,c))}return K(`fieldset`,{ref:o,class:`hand ${r.includes(`hand`)?`lit`:``}`,style:{"--rows":c,"--card-width":`${l}px`,"--trim":`${u}px`},"data-repeats":!0,"aria-label":W(`table-your-hand`),children:[f.map(t=>(t.label===`set`||t.label===`run`)&&K(`span`,{class:`plate`,style:{left:t.left,"--row":t.row,width:__(t),justifyContent:e1(t,f,e.drawn)},"aria-hidden":`true`,children:W(t.label===`set`?`table-set`:`table-run`)},`${t.row} ${t.cards[0]}`)),f.flatMap(a=>a.cards.map((o,s)=>{let c=t.melds.find(e=>e.includes(o)),u=o===e.drawn,d=[lh(o),c&&W(uh(c)===`set`?`table-in-set`:`table-in-run`),u&&W(`table-just-drawn`),i[o]],f=s<a.cards.length-1?a.step:a.width;return K(`button`,{type:`button`,class:[`card`,r.includes(o)&&`lit`,c&&!a.label&&`melded`].filter(Boolean).join(` `),style:{left:a.left+s*a.step,width:a.width,"--row":a.row,"--seen":f/l},"data-card":o,"data-from":`stock`,"data-melded":c&&``,"aria-label":ga(d.flatMap(e=>e||[]),`comma`),"aria-pressed":o===n,tabIndex:o===_?0:-1,onFocus:()=>o!==h.card&&g({card:o,index:p.indexOf(o)}),onClick:()=>e.onTap(o),onKeyDown:e=>y(e,o),onPointerDown:e=>ey(e,(e,t)=>b(o,e,t)),children:[K(gh,{card:o}),u&&K(`span`,{class:`badge new`,"aria-hidden":`true`,children:W(`table-new`)}),i[o]&&K(`span`,{class:`badge note`,"aria-hidden":`true`,children:i[o]})]},o)}))]})}function ay({scene:e,side:t,name:n,portrait:r,known:i,lit:a}){let o=e.moves.at(-1),s=o?.side===t&&o.verb===`take`&&o.card?[o.card]:[],c=[...new Set([...i,...s])],l=[...Array(Math.max(e.handSizes[t]-c.length,0)).keys()],u=o?.side===t&&o.verb===`draw`,d=e.turn===t&&e.phase!==`over`;return K(`div`,{class:`hidden-hand side-${t} ${c.length>3?`open`:``} ${d?`on-turn`:``}`,children:[K(`div`,{class:`fan`,role:`img`,"aria-label":ga([W(`table-hidden-cards`,{count:l.length}),...c.map(lh)],`comma`),children:[r,l.map(e=>K(`span`,{class:`card`,style:{"--from-middle":e-(l.length-1)/2},"data-card":`back-${t}-${e}`,"data-from":u?`stock`:void 0,"data-place":e===l.length>>1?`hand-${t}`:void 0,children:K(`span`,{class:`back`})},e)),c.map(e=>K(`span`,{class:`card known ${a.includes(e)?`lit`:``}`,"data-card":e,children:K(gh,{card:e})},e))]}),K(`p`,{class:`player`,children:[K(`bdi`,{class:`name-plate`,children:n}),` `,K(Z,{as:`span`,class:`last-move`,said:p0(e,t),plain:!0})]})]})}function oy({label:e,note:t,checked:n,onChange:r}){return K(`label`,{class:`abreast apart switch`,children:[K(`span`,{children:[e,t&&K(`small`,{children:t})]}),K(`input`,{type:`checkbox`,checked:n,onChange:e=>r(e.currentTarget.checked)})]})}function sy({legend:e,options:t,value:n,onChange:r,look:i=`row`}){let a=st();return K(`fieldset`,{children:[K(`legend`,{children:e}),K(`div`,{class:i===`row`?`choices choices-row covered`:`choices choices-tiles`,children:t.map(e=>K(`label`,{class:e.value===n?`chosen`:``,children:[K(`input`,{type:`radio`,name:a,checked:e.value===n,onChange:()=>r(e.value)}),K(`span`,{children:[e.label,e.note&&K(`small`,{children:e.note})]})]},String(e.value)))})]})}function cy({label:e,children:t}){return K(`label`,{class:`field`,children:[K(`span`,{children:e}),t]})}function ly({label:e,options:t,value:n,onChange:r}){let i=e=>t[e]&&r(t[e][0]);return K(cy,{label:e,children:K(`select`,{value:String(n),onChange:e=>i(e.currentTarget.selectedIndex),children:t.map(([e,t])=>K(`option`,{value:String(e),children:t},e))})})}function uy({label:e,onText:t,...n}){return K(cy,{label:e,children:K(`input`,{onInput:e=>t(e.currentTarget.value),...n})})}function $({cards:e,lit:t=[],raised:n=[],travels:r=!1}){return K(`span`,{class:`fan`,role:`img`,"aria-label":W(`common-spoken-cards`,{cards:e}),children:e.map(e=>K(`span`,{class:`card ${t.includes(e)?`lit`:``} ${n.includes(e)?`raised`:``}`,"data-card":r?e:void 0,children:K(gh,{card:e})},e))})}function dy({cards:e}){return K(`div`,{class:`row`,children:e.map(e=>K($,{cards:[e]},e))})}function fy({layout:e,laid:t}){return K(`span`,{class:`layout-view`,children:[e.melds.map(e=>K($,{cards:e,raised:t},e.join())),e.loose.length>0&&K(`span`,{class:`loose`,children:K($,{cards:e.loose})})]})}function py({knocks:e,card:t,gin:n,onKnock:r,onCancel:i}){let a=e.flatMap(e=>e.layouts.map(t=>({...t,card:e.card}))),[o,s]=I(a.find(e=>e.card===t)?.action),c=a.find(e=>e.action===o);if(!c)return null;let{deadwood:l}=c,u=n===`biggin`,d=(u||l>0)&&n;return K(av,{title:W(l?`table-knock-title`:`table-go-gin-title`,{deadwood:l}),onClose:i,children:[d&&K(Z,{as:`p`,class:`caution`,id:u?`table-big-gin-is-better`:`table-gin-is-better`}),K(Z,{as:`p`,id:`table-knock-shows`,facts:{card:c.card}}),K(fy,{layout:c}),l>0&&!d&&K(Z,{as:`p`,class:`quiet`,id:`table-knock-risk`}),a.length>1&&K(`details`,{class:`other-knocks`,children:[K(`summary`,{children:W(`table-other-knocks`)}),K(sy,{legend:W(`table-choose-knock`),look:`tiles`,value:o,onChange:s,options:a.map(e=>({value:e.action,label:K(C,{children:[K(Z,{id:`table-knock-way`,facts:{card:e.card,deadwood:e.deadwood}}),K(fy,{layout:e})]})}))})]}),K(`div`,{class:`row fill`,children:[!d&&K(Y,{label:W(`common-cancel`),onClick:i}),K(Y,{label:l?W(`table-knock-with`,{deadwood:l}):W(`table-go-gin`),look:d?``:`primary`,"data-first":!d||void 0,onClick:()=>r(c.action,!!d)}),d&&K(Y,{label:W(u?`table-go-big-gin`:`table-go-gin`),look:`primary`,"data-first":!0,onClick:()=>r(d,!0)})]})]})}var my;function hy(e,t,n,r){let i=e.context.currentTime+t,a=new GainNode(e.context,{gain:0});a.gain.setValueAtTime(r,i),a.gain.exponentialRampToValueAtTime(.001,i+n),e.connect(a).connect(e.context.destination),e.start(i),e.stop(i+n)}function gy(e,t,n,r=0){for(let[i,a]of t.entries())hy(new OscillatorNode(e,{type:`triangle`,frequency:a}),r+i*n,i===t.length-1?.9:.4,.1)}function _y(e,t){let n=e.createBuffer(1,2e3,12e3);n.getChannelData(0).set(Array.from({length:2e3},()=>Math.random()*2-1)),hy(new AudioBufferSourceNode(e,{buffer:n}),t,.07,.12)}function e2(e,t){for(let n of[170,390])hy(new OscillatorNode(e,{frequency:n}),t,.09,.35)}var t2={card:e=>_y(e,0),deal:e=>{for(let t=0;t<10;t++)_y(e,t*.09)},chance:e=>gy(e,[659,880],.1),knock:e=>{e2(e,0),e2(e,.18)},scored:e=>gy(e,[523,659,784],.1),gin:e=>gy(e,[523,659,784,1047,1319],.09),undercut:e=>gy(e,[440,415,440,659,880],.11),lost:e=>gy(e,[392,330,262],.18),victory:e=>{gy(e,[392,523,659,784,659,784,1047],.14),gy(e,[523,659],0,.84)}};function n2(){let[{sounds:e}]=ad();return t=>{t&&e&&navigator.userActivation?.hasBeenActive!==!1&&((my??=new AudioContext).state!==`running`&&my.resume(),t2[t](my))}}var r2={knock:B(`table-call-knock`),gin:B(`table-call-gin`),big_gin:B(`table-call-big-gin`),undercut:B(`table-call-undercut`)},i2=36;function a2(){let e=(e,t)=>e*.618*t%1;return K(`div`,{class:`confetti`,"aria-hidden":`true`,children:Array.from({length:i2},(t,n)=>K(`svg`,{viewBox:`0 0 100 100`,"aria-hidden":`true`,style:{"--x":e(n,1),"--lag":e(n,7),"--spin":e(n,3)-.5},children:K(`path`,{d:dh[rh[n%4]??`S`]})},n))})}function o2({scene:e,deal:t}){let n=e.result?.kind===`draw`?null:e.result,r=n?.kind??(e.shown?`knock`:null),i=n?.winner===0&&!e.watching,a=z(r);r!==a.current&&(a.current=null);let o=r!==null&&r!==a.current,s=n2(),c=z(!1);function l(){return r?o?r===`knock`?c.current?i?`scored`:`card`:`knock`:i?r===`undercut`?`undercut`:`gin`:`lost`:null:t?`deal`:e.knocks.length?`chance`:`card`}return L(()=>{s(l()),c.current=!!e.shown},[t,e.moveCount,e.phase]),o?K(C,{children:[K(`div`,{class:`call call-${r}`,"data-words":W(r2[r]),"aria-hidden":`true`},r),i&&r!==`knock`&&K(a2,{})]}):null}function s2({label:e,icon:t,figure:n,onClick:r}){return K(`button`,{type:`button`,class:`tool`,onClick:r,children:[t?K(q,{name:t}):K(`b`,{children:[n,` `]}),e]})}function c2({scene:e,lit:t,inviting:n,onStock:r,onPile:i}){let[a,{width:o,height:s}]=t1(),c=Math.min(o*.39,Math.max(o*.19,112)),l=Math.max(Math.min((s*.88-20)/d_,c),44),u=e.pile.at(-1),d=e.moves.at(-1),f=d?.verb===`discard`?`hand-${d.side}`:void 0,p=t=>n&&e.legal.includes(t)?`invites`:``,m=e=>t.includes(e)&&K(`span`,{class:`star`,children:K(q,{name:`star`})}),h=e=>t.includes(e)?`lit`:``;return K(`div`,{ref:a,class:`abreast piles`,style:{"--card-width":`${Math.floor(l)}px`},children:[K(`div`,{class:`heap`,children:[K(`button`,{type:`button`,class:`card stock ${p(`draw`)} ${h(`stock`)}`,style:{"--depth":Math.ceil(e.stockCount/6)},"data-place":`stock`,"aria-label":W(`table-stock-spoken`,{count:e.stockCount}),onClick:r,children:[K(`span`,{class:`back`}),m(`stock`)]}),K(`span`,{class:`heap-label ${a0(e)?`low`:``}`,children:K(Z,{id:`table-stock`,facts:{count:e.stockCount}})})]}),K(`div`,{class:`heap`,children:[K(`button`,{type:`button`,class:`card pile ${p(`take`)}`,"data-place":`pile`,"data-drop":`pile`,"aria-label":u?W(`table-pile-spoken`,{top:u}):W(`table-pile-empty`),onClick:i,children:[e.pile.slice(-3).map(e=>K(`span`,{class:`card ${e===u?h(`pile`):``}`,"data-card":e,"data-from":e===u?f:void 0,children:K(gh,{card:e})},e)),m(`pile`)]}),K(`span`,{class:`heap-label`,children:W(`table-pile`)})]})]})}function l2({scene:e}){let[t,n]=I(!1);return K(C,{children:[e.pile.length>1&&K(s2,{icon:`pile`,label:W(`table-see-pile`),onClick:()=>n(!0)}),t&&K(av,{title:W(`table-pile-title`),onClose:()=>n(!1),children:[K(`p`,{class:`quiet`,children:W(`table-pile-note`)}),K(dy,{cards:[...e.pile].reverse()})]})]})}function u2({said:e,look:t}){return K(`p`,{ref:p1(),class:`prompt ${t}`,role:`status`,children:K(Z,{as:`span`,said:e})})}function d2({title:e,melds:t,loose:n,lit:r}){let i=n.map(oh),a=i.reduce((e,t)=>e+t,0);return K(i1,{class:`open-hand`,title:e,sizes:[...t.map(e=>e.cards.length),n.length].filter(Boolean),trim:{width:10,height:26},children:[t.map(e=>K(`div`,{class:`open-group`,children:[K($,{cards:e.cards,raised:e.laid,lit:r,travels:!0}),K(`small`,{children:e.laid.length>0&&W(`table-laid-off`,{count:e.laid.length})})]},e.cards.find(t=>!e.laid.includes(t)))),n.length>0&&K(`div`,{class:`open-group loose`,children:[K($,{cards:n,lit:r,travels:!0}),K(`small`,{children:[n.length>1&&n.length<8&&`${i.join(`+`)} = `,K(`b`,{children:U(a)})]})]})]})}var f2={gin:B(`table-gin-bonus`),big_gin:B(`table-big-gin-bonus`),undercut:B(`table-undercut-bonus`)};function p2({showdown:e,names:t,watching:n,lit:r}){let{kind:i,winner:a,knocker:o,bonus:s,multiplier:c}=e,l=1-a,u=t=>U((t===o?e.knockerHand:e.defenderHand).deadwood),d=e=>n?B(`table-named-deadwood`,{name:t[e]}):B(e===0?`table-your-deadwood`:`table-their-deadwood`),f=a===0&&!n,p=(e,t,n)=>K(`span`,{class:`figure`,children:[K(`b`,{children:[e&&K(`span`,{class:`sign`,children:[e,` `]}),t]}),` `,K(Z,{as:`small`,said:n}),` `]});return K(`div`,{class:`sum paper ${f?`won`:``} ${r.includes(`sum`)?`lit`:``}`,children:[K(`div`,{class:`abreast apart outcome`,children:[K(Z,{as:`h2`,said:m0(e,t,n),plain:!0}),K(`p`,{class:`scored`,children:[K(`b`,{children:U(e.points)}),` `,K(`small`,{children:W(`table-points`,{points:e.points})})]})]}),K(`p`,{class:`arithmetic`,children:[p(``,u(l),d(l)),(i===`knock`||i===`undercut`)&&p(`−`,u(a),d(a)),s>0&&i!==`knock`&&p(`+`,U(s),f2[i]),c>1&&p(``,W(`table-all-times`,{times:c}),B(`table-spade-upcard`))]})]})}function m2(e){let{showdown:t,names:n,watching:r,laidOff:i,lit:a}=e,o=e=>e.map(e=>({cards:e,laid:[]})),s=i?[]:t.melds.flatMap(e=>e.laid),c=c=>{let l=c===0&&!r?W(`table-your-hand`):e.plates?.[c]??l0(c,n),u=c===t.knocker,{melds:d,loose:f}=u?t.knockerHand:t.defenderHand;return K(d2,{title:l,melds:u&&i?t.melds:o(d),loose:u?f:[...f,...s],lit:a})};return K(`div`,{class:`showdown`,children:[c(1),K(p2,{...e}),c(0)]})}function h2({shown:e,knocker:t,selected:n,lit:r,onMeld:i}){let a=t=>e.fits.some(e=>e.card===n&&e.meld===t);return K(C,{children:[K(Z,{as:`p`,class:`knocker`,id:`table-knocked-with`,facts:{...t,deadwood:e.deadwood}}),K(i1,{class:`shown`,sizes:e.melds.map(e=>e.cards.length),trim:{width:16,height:20},children:e.melds.map((e,t)=>K(`button`,{type:`button`,class:`meld-target ${a(t)?`fits`:``} ${r.includes(`shown`)?`lit`:``}`,"data-drop":t,"aria-label":W(`table-lay-off-on`,{meld:e.cards}),onClick:()=>i(t),children:K($,{cards:e.cards,raised:e.laid,travels:!0})},t))})]})}var g2={melds:B(`table-sort-melds`),suit:B(`table-sort-suit`),rank:B(`table-sort-rank`)};function _2({by:e,onSort:t}){let[n,r]=I(!1);return K(C,{children:[K(s2,{icon:`sort`,label:W(`table-sort`),onClick:()=>r(!0)}),n&&K(av,{title:W(`table-sort-title`),onClose:()=>r(!1),children:[K(`div`,{class:`row fill`,children:Object.entries(g2).map(([n,i])=>K(Y,{label:W(i),look:n===e?`primary`:``,"aria-pressed":n===e,onClick:()=>{t(n),r(!1)}},n))}),K(`p`,{class:`quiet`,children:W(`table-sort-note`)})]})]})}var e4={duration:380,easing:`cubic-bezier(.25,.8,.3,1)`,fill:`backwards`},t4=45,n4=(e,t)=>Math.abs(e.x-t.x)+Math.abs(e.y-t.y)+Math.abs(e.width-t.width)<2,r4=class extends w{constructor(...e){super(...e),en(this,`root`,S()),en(this,`resting`,new Map)}componentDidMount(){this.flySoon(new Map,this.props.deal!==null)}getSnapshotBeforeUpdate(){let e=new Map;for(let[t,n]of this.cards())`dragging`in n.dataset&&this.resting.delete(t),e.set(t,(n.firstElementChild??n).getBoundingClientRect());return e}componentDidUpdate(e,t,n){this.flySoon(n,this.props.deal!==null&&this.props.deal!==e.deal)}render(){return K(`div`,{ref:this.root,class:`felt`,"data-position":this.props.position,children:this.props.children})}cards(){return[...this.root.current?.querySelectorAll(`[data-card]`)??[]].map(e=>[e.dataset.card??``,e])}place(e){return this.root.current?.querySelector(`[data-place="${e}"]`)?.getBoundingClientRect()}flySoon(e,t){queueMicrotask(()=>this.fly(e,t))}fly(e,t){let n=matchMedia(`(prefers-reduced-motion: reduce)`).matches,r=this.resting;this.resting=new Map;let i=t&&!n?this.root.current?.querySelectorAll(`.plate`):void 0;for(let e of i??[])e.animate({opacity:[0,1]},{...e4,delay:990});for(let[i,[a,o]]of this.cards().entries()){let s=o.getBoundingClientRect(),c=r.get(a);if(this.resting.set(a,s),n||!t&&c&&n4(c,s))continue;let l=t?this.place(`stock`):e.get(a)??this.place(o.dataset.from);if(!l||!s.width||n4(l,s))continue;let u=`translate(${l.x+l.width/2-s.x-s.width/2}px, ${l.y+l.height/2-s.y-s.height/2}px) scale(${l.width/s.width})`,d=t?{transform:u,opacity:0}:{transform:u},f=t?(i%11*2+Math.floor(i/11))*t4:0;o.firstElementChild?.animate([d,{transform:`none`}],{...e4,delay:f})}}},i4=1100;function a4(e){let t=z(!0),n=e.result!==null;n||(t.current=e.shown?.melds.some(e=>e.laid.length>0)??!1);let r=um(n,i4)&&n;return t.current||r}function o4(e){let{scene:t,names:n,lit:r=[],onAction:i,onRefusal:a,onConfirmed:o}=e,[s,c]=I({by:`melds`,own:[]}),[l,u]=e.order??[s,e=>c({...s,...e})],d=a4(t),f=`${e.deal} ${t.moveCount} ${t.phase} ${t.hand.loose} ${t.hand.melds}`,[p,m]=I();R(()=>m(void 0),[JSON.stringify(e.advice)]);let h=p?.position===f?p:void 0,g=h?.card??null;R(()=>void e.onChoice?.(g),[g]);let _=e=>m({position:f,card:e}),v=e=>o?s0(t,e):null;function y(e,t=!0){_(),(t&&o||i)(e)}let b={act:e=>y(e,!1),refuse:a,discard:e=>v(e)&&i0(t,`discard ${e}`)?m({position:f,card:h?.card,discard:e}):b.act(`discard ${e}`),confirmKnock:e=>m({position:f,card:h?.card,knock:e}),undo:()=>e.onUndo?.()},x=r0(t)&&!e.insteadOfActions;function S(e,n){let r=t.shown?.melds[Number(n)]?.cards[0];e?r?b.act(`layoff ${e} on ${r}`):b.discard(e):a(B(`table-choose-first`))}let w=i=>K(ay,{scene:t,side:i,name:e.plates?.[i]??l0(i,n),portrait:e.portraits?.[i],lit:r,known:i&&e.known||[]}),T=t.phase===`discard`&&r0(t),E=t.result?.kind===`draw`?null:t.result,D=t.shown?K(h2,{shown:t.shown,knocker:c0(+!t.turn,n,t.watching),selected:g,lit:r,onMeld:e=>S(g,String(e))}):K(C,{children:[w(1),K(c2,{scene:t,lit:r,inviting:x,onStock:()=>b.act(`draw`),onPile:()=>T?S(g,`pile`):b.act(`take`)})]}),O=t.shown&&t.turn===1?{...t.hand,melds:[]}:t.hand,k=!E&&!e.insteadOfHand&&!t.watching,ee=k&&K(iy,{hand:O,order:l,selected:g,drawn:t.drawn,lit:r,badges:e.badges??{},onTap:function(n){e.onSelect?.(),n===g?x?nv(t,n,b):_():_(n)},onReorder:e=>u({by:`own`,own:e}),onDrop:S}),A=k&&(e.order||l.by!==`melds`),j=t.moveCount===0?e.deal??null:null,M=h?.discard&&v(h.discard),te=e.prompt?.urgent?`urgent paper`:t.knocks.length?`chance`:``;return K(r4,{position:f,deal:j,children:[E?K(m2,{showdown:E,plates:e.plates,names:n,watching:t.watching,laidOff:d,lit:r}):K(C,{children:[D,!t.shown&&K(`div`,{class:`tools aids`,children:[A&&K(_2,{by:l.by,onSort:e=>u({by:e})}),K(l2,{scene:t}),e.aids]}),K(`div`,{class:`tools`,children:e.tools}),e.prompt&&K(u2,{said:e.prompt.text,look:te}),e.insteadOfHand??(t.watching?!t.shown&&w(0):ee)]}),K(`div`,{class:`actions ${e.insteadOfActions?`free`:``}`,children:[k&&K(t0,{scene:t,selected:g,lit:r.includes(`count`)}),e.insteadOfActions??K(e0,{controls:iv(t,g,b),lit:r})]}),K(o2,{scene:t,deal:j}),h?.knock&&K(py,{knocks:t.knocks,card:h.knock,gin:v(h.knock),onKnock:y,onCancel:()=>_(h.card)}),h?.discard&&M&&K(ov,{gin:M,card:h.discard,onAction:y,onCancel:()=>_(h.card)}),K(`p`,{class:`unseen`,"aria-live":`polite`,children:K(Z,{said:g0(t,n),plain:!0})})]})}function s4(){let[e,t]=I({shown:null,waiting:0}),n=ot(()=>{let e=[],n,r=n=>t({shown:n,waiting:e.length}),i=()=>{n=void 0;let t=e.shift();t&&r(t.state),a()},a=()=>{n===void 0&&e[0]&&(e[0].pause===0?i():n=setTimeout(i,e[0].pause))};return{push:(n,r)=>{e.push({state:n,pause:r}),t(t=>({...t,waiting:e.length})),a()},skip:(t=e.at(-1)?.state)=>{clearTimeout(n),n=void 0,e=[],t&&r(t)}}},[]);return L(()=>()=>n.skip(),[n]),{...e,...n}}var c4=900;function l4(e,t,n,r){let[i,a]=I(null),[o,s]=I(),[c,l]=I(0),[u,d]=I(!1),[f,p]=dm(),m=s4(),h=z(0);async function g(n){let o=++h.current;d(!0);try{let s=await nc(`lessons.play`,{name:e,number:t,inputs:n});if(o!==h.current)return;a(s),p(null),l(e=>s.correction?e+1:s.isTask&&s.back?.length===i?.back?.length?e:0),m.skip(s.frames[0]);for(let e of s.frames.slice(1))m.push(e,c4);r(s.inputs)}catch(e){i?p(nn(e)):s(oc(e))}finally{o===h.current&&d(!1)}}return L(()=>(g(n),()=>void h.current++),[]),{beat:i,unloaded:o,frames:m,isBusy:u||m.waiting>0,misses:c,remark:f,setRemark:p,go:g,play:e=>i&&!u&&g([...i.inputs,e])}}function u4({reply:e}){return K(`span`,{class:`row illustrated`,children:[K(Z,{as:`span`,said:e.say}),e.example.length>0&&K(`span`,{class:`row`,children:e.example.map(e=>K($,{cards:e},e.join()))})]})}var d4=2;function f4({lesson:e,outline:t,step:n,saved:r,done:i,table:a,hasJustCome:o,onProgress:s,onStep:c,onDone:l}){let{beat:u,unloaded:d,frames:f,isBusy:p,misses:m,remark:h,setRemark:g,go:_,play:v}=l4(e,n,r,s),y=f.shown,b=m>=d4?u?.answer:null,x=h?{say:h,lit:[],example:[]}:u?.correction,S=[b,x,u?.words].find(e=>e?.lit.length)?.lit??[],w=()=>u?.back?_(u.back):c(n-1),T=n>0||!!u?.back,E=z(null),D=u?.isTask,O=!!y;if(R(()=>{O&&D&&E.current?.focus({preventScroll:!0})},[D,O]),d)return K(im,{title:W(`learn-cannot-open-step`),message:d,canRetry:!0});let k=W(t.title),{minutes:ee}=t,A=t.steps.length,j=K(C,{children:[a&&K(`a`,{class:`to-table`,href:a,children:W(`learn-to-table`)}),K(`div`,{class:`bar-title`,children:[K(`span`,{children:[K(`b`,{children:W(`learn-step`,{step:n+1,steps:A})}),` `,K(`small`,{class:`brief-length`,children:W(`learn-minutes`,{minutes:ee})}),K(`small`,{class:`full-length`,children:W(`learn-minutes-in-all`,{minutes:ee})})]}),K(`progress`,{value:n+1,max:A,"aria-label":W(`learn-progress`)})]}),K(hp,{icon:`back`,label:W(`common-back`),onClick:w,disabled:!T}),K(hp,{icon:`restart`,label:W(`learn-restart`),onClick:()=>_([])}),K(hp,{icon:`skip`,label:W(`learn-skip`),onClick:()=>c(n+1)})]}),M=u?.situation.map(e=>W(e)).join(` · `),te=K(C,{children:[K(`div`,{class:`teacher`,ref:E,tabIndex:-1,"aria-live":`polite`,"aria-busy":p,children:[K(`h2`,{children:W(t.steps[n]??[])}),M&&K(`p`,{class:`situation`,children:M}),o&&!x&&K(`p`,{class:`situation`,children:W(`learn-seat-kept`)}),K(`p`,{class:x||b?`set-aside`:``,children:u&&K(u4,{reply:u.words})}),x&&K(`div`,{class:`correction`,children:K(u4,{reply:x})},m),b&&K(Z,{as:`p`,class:`answer`,said:b.say,plain:!0})]}),K(`ol`,{class:`step-list`,"aria-label":k,children:t.steps.map((e,t)=>K(`li`,{children:K(`button`,{type:`button`,"aria-current":t===n&&`step`,onClick:()=>c(t),children:[K(`span`,{class:`disc step-number`,children:i.includes(t)?K(q,{name:`check`}):U(t+1)}),W(e)]})},e.id))})]});if(!u||!y)return K(h1,{title:k,bar:j,panel:te,children:K(`div`,{class:`felt`})});let N=()=>u.isLast?l():v(`next`),ne=n+1===A,re=K(d1,{label:W(u.isLast?ne?`learn-finish`:`learn-next-step`:`common-next`),onClick:N}),ie=u.choices.length>0,ae=K(i1,{class:`picks`,sizes:u.choices.map(e=>e.length),trim:{width:24,height:24},children:u.choices.map((e,t)=>K(`button`,{type:`button`,disabled:!u.isTask,onClick:()=>v(`pick ${t+1}`),children:K($,{cards:e,lit:S})},e.join()))}),oe=ie?K(`span`,{children:W(`learn-choose-a-group`)}):void 0,se=()=>document.querySelector(`.actions .primary`)?.animate({scale:[1,1.06,1]},350);return K(h1,{title:k,bar:j,panel:te,saying:h??u,children:K(o4,{scene:y.scene,known:y.known,names:[W(`common-you`),``],deal:u.dealtInView?`lesson`:null,lit:f.waiting?[]:S,onAction:e=>{u.isTask?!ie&&!f.waiting&&v(e):se()},onSelect:()=>g(null),onUndo:()=>_(u.inputs.slice(0,-1)),onRefusal:u.isTask?g:se,insteadOfHand:ie?ae:void 0,insteadOfActions:u.isTask?oe:re})})}function p4(e,t){let{progress:n,move:r,jumps:i}=hl(e),[a,o]=I(history.state?.lookBack),s=a?.from===n.step?a:void 0,{step:c,inputs:l}=s??n,u=fl(n),d=e=>[...Array(t).keys()].filter(t=>!e.includes(t));function f(e){(e||a)&&(history.replaceState({...history.state,lookBack:e},``),o(e))}function p(e,t=u){f(),r({step:e,inputs:[],done:t,finished:!d(t).length})}function m(e,t=u){e!==c&&(e<n.step&&u.includes(e)?f({step:e,inputs:[],from:n.step}):p(e,t))}return{step:c,inputs:l,done:u,jumps:i,goTo:m,skipped:n.finished?[]:d(u),keepInputs:e=>s?f({...s,inputs:e}):r({inputs:e}),finishStep:()=>m(c+1,[...new Set([...u,c])]),startAgain:()=>p(0)}}function m4({id:e}){let{data:t,error:n}=rc(`lessons.outline`,{name:e}),r=p4(e,t?.steps.length??0),[i]=su(_u().get(`table`)??``),a=e===`basics`&&i?`/t/${i}`:void 0,o=z([r.step,r.inputs]);if(n)return K(im,{title:W(`learn-cannot-open-lesson`),message:n,canRetry:!0});if(!t)return null;let s={lesson:e,outline:t,table:a,onStep:r.goTo};return r.step>=t.steps.length?K(u_,{...s,skipped:r.skipped,onStartAgain:r.startAgain}):K(f4,{...s,step:r.step,saved:r.inputs,done:r.done,hasJustCome:!!a&&G(o.current,[r.step,r.inputs]),onProgress:r.keepInputs,onDone:r.finishStep},`${r.step} ${r.jumps}`)}function h4(){let[e,t]=I(null);if(sc(dg,`explain`,({detail:e})=>t(e)),!e)return null;let{name:n,meaning:r}=lg(e);return K(av,{title:n,onClose:()=>t(null),children:K(Z,{as:`p`,said:r})})}var g4={"/":function(){let e=ip(),{data:t,error:n}=rc(`progress.today`,{today:e}),[{level:r=`beginner`}]=mf();return K(nm,{title:W(`home-title`),hero:K(ag,{day:e}),felt:!0,children:[K(ap,{text:n}),K(_m,{butForDay:t?.daily.score?void 0:e}),K(`div`,{class:`home-places`,children:[K(rg,{day:e,today:t}),K(J,{picture:K(pp,{bot:r}),title:W(`home-play`),note:W(`home-play-note`),href:`/play`}),K(J,{picture:K(gd,{format:`duel`,players:2}),title:W(`home-friend`),note:cn.isShared?W(`home-friend-note`):W(cn.sharedAt?`home-friend-elsewhere`:`home-friend-offline`),href:`/friends`})]})]})},"/learn":()=>K(m4,{id:ll}),"/lessons/:id":m4},_4=1e3,e3=()=>K(im,{title:W(`frame-no-page`),message:W(`frame-no-page-why`)}),t3=()=>K(im,{title:W(`frame-cannot-open`),message:W(`fault-unreachable`),canRetry:!0});function n3(e,t){let[,n=``,r=``]=e.split(`/`);return r&&t[`/${n}/:id`]||t[`/${n}`]}var r3=()=>location.reload(),i3=/^pad:/,a3=e=>Array.isArray(e?.names),o3;async function s3(){let e;for(let[t,n]of Object.entries(_c(i3)))try{a3(n)&&await nc(`score_pad.restore`,{pad:n}),await cn.lasts&&G(n,hc(t))&&nl(t)}catch(t){e=B(`fault-old-pad`,{cause:nn(t)}),o3=void 0}return e}var c3=()=>o3??=s3(),l3=1500,u3=Promise.resolve(),d3;async function f3(){let e=await nc(`progress.kept`,{}),t=_c(pc),n=Object.entries(t).filter(([t,n])=>!G(n,e[t]));n.length&&(e=await nc(`progress.keep`,{kept:Object.fromEntries(n)}));for(let[n,r]of Object.entries(e)){let e=hc(n);G(e,t[n]??{})&&!G(e,r)&&pc.test(n)&&el(n,r)}}function p3(){clearTimeout(d3),d3=void 0;let e=u3.then(f3);return u3=e.catch(()=>{}),e}var m3=()=>void p3().catch(()=>{});async function h3(e){await c3(),await p3();for(let e of Object.keys(_c(pc)))nl(e);try{await e()}finally{await p3().catch(()=>{})}}var g3=new Map,_3=e=>e instanceof Text;function e6(e,t){let n=[...e.childNodes];for(let{addedNodes:e,removedNodes:r,previousSibling:i}of t.reverse())(n=n.filter(t=>![...e].includes(t))).splice(n.indexOf(i)+1,0,...r);return n}function t6(e){for(let{target:t,removedNodes:n}of e){if(!(t instanceof Element)||g3.has(t)||t.closest(`font`))continue;let r=()=>e.filter(e=>e.target===t);[...n].some(_3)&&g3.set(t,e6(t,r()))}}var n6=(e,t)=>e.length===t.length&&e.every((e,n)=>e===t[n]);function r6(e){let t=new Map([...g3.keys()].map(e=>[e,[...e.childNodes]]));for(let[e,t]of g3)e.replaceChildren(...t);let n=new Map([...g3.keys()].map(e=>[e,e.textContent]));e();for(let[e,t]of g3)e.isConnected&&e.textContent===n.get(e)&&n6([...e.childNodes],t)||g3.delete(e);for(let e of g3.keys())e.replaceChildren(...t.get(e)??[])}(function(){let e=new MutationObserver(t6);e.observe(document.body,{childList:!0,subtree:!0}),t.debounceRendering=t=>queueMicrotask(()=>{t6(e.takeRecords()),r6(t),e.takeRecords()})})(),async function(){await cn.lasts,u3=u3.then(c3).catch(()=>{}),m3(),tl(e=>{pc.test(e)&&(d3??=setTimeout(m3,l3))}),document.addEventListener(`visibilitychange`,()=>(d3||!document.hidden)&&m3())}();var i6=document.getElementById(`app`);i6&&function(n,r,i){var a,o,s,c;r==document&&(r=document.documentElement),t.__&&t.__(n,r),o=(a=!1)?null:r.__k,s=[],c=[],re(r,n=r.__k=b(C,null,[n]),o||m,m,r.namespaceURI,o?null:r.firstChild?e.call(r.childNodes):null,s,o?o.__e:r.firstChild,a,c),ae(s,n,c),n.props.children=null}(K(C,{children:[K(function(){let e=function(){let[e,t]=I(gu);return sc(window,`popstate`,()=>t(gu())),e}(),t=n3(e,g4),{pages:n,hasFailed:r}=function(e){let[t,n]=I({}),r=()=>Promise.all([as(()=>import(`./part-DUwXvvMx.js`),[]),ds()]).then(([{LATER_PAGES:e}])=>n({pages:e}),()=>n({hasFailed:!0}));return R(()=>void(e&&!t.pages&&r()),[e]),L(()=>void(e||setTimeout(r,_4)),[]),t}(!t),i=t??(n?n3(e,n)??e3:r&&t3),[a]=ad();return K(`div`,{class:a.fourColours?`four-colours`:``,children:[i&&K(i,{id:e.split(`/`)[2]??``}),K(h4,{})]},e)},{}),K(function(){let[e,t]=I(!1);return L(()=>void cn.outdated?.then(()=>t(!0)),[]),e&&K(av,{title:W(`frame-updated`),onClose:r3,children:[K(`p`,{children:W(`frame-updated-why`)}),K(Y,{label:W(`common-reload`),look:`primary large`,"data-first":!0,onClick:r3})]})},{})]}),i6);export{rm as $,cc as $t,u1 as A,ad as At,nh as B,su as Bt,f0 as C,L as Cn,tf as Ct,h1 as D,gd as Dt,r0 as E,sf as Et,cg as F,pu as Ft,th as G,G as Gt,oh as H,pl as Ht,sg as I,ed as It,dm as J,hc as Jt,pm as K,gc as Kt,og as L,_u as Lt,hg as M,du as Mt,Z as N,fu as Nt,p1 as O,K as Ot,ug as P,mu as Pt,nm as Q,sc as Qt,_h as R,lu as Rt,l0 as S,st as Sn,lf as St,n0 as T,of as Tt,ch as U,hl as Ut,rh as V,ll as Vt,lh as W,pc as Wt,sm as X,el as Xt,cm as Y,cl as Yt,om as Z,il as Zt,oy as _,en as _n,rp as _t,c3 as a,W as an,q as at,g0 as b,R as bn,uf as bt,s2 as c,U as cn,lp as ct,fy as d,ha as dn,ap as dt,ac as en,im as et,$ as f,ca as fn,tp as ft,ly as g,nn as gn,ip as gt,cy as h,B as hn,ep as ht,a3 as i,rc as in,gp as it,o_ as j,hu as jt,d1 as k,nd as kt,a2 as l,ga as ln,up as lt,sy as m,tn as mn,np as mt,p3 as n,oc as nn,J as nt,s4 as o,_a as on,hp as ot,dy as p,cn as pn,_f as pt,um as q,_c as qt,i3 as r,ic as rn,_p as rt,o4 as s,pa as sn,pp as st,h3 as t,nc as tn,Y as tt,n2 as u,ma as un,cp as ut,uy as v,z as vn,hf as vt,i0 as w,C as wn,rf as wt,ev as x,I as xn,cf as xt,av as y,ot as yn,mf as yt,gh as z,cu as zt};